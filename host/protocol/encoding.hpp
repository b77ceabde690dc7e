// Messages as bytes. Decoding trusts nothing, and throws Garbled.
#pragma once

#include "protocol/messages.hpp"

#include <map>
#include <string_view>

namespace puzzlebox::protocol {

class Garbled : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Each gives a frame, ready to be sent. Throws Unavailable for one beyond the limit.
std::string encode(const Charter& charter);
std::string encode(const Order& order);
std::string encode(const Report& report);

/// These take what Frames yields.
Charter decode_charter(std::string_view message);
Order decode_order(std::string_view message);
Report decode_report(std::string_view message);

/// Cuts the bytes of a pipe into messages.
class Frames {
public:
    void append(std::string_view bytes);

    /// The next whole message, which is valid until `append`.
    std::optional<std::string_view> next();

private:
    std::string bytes_;
    std::size_t used_ = 0;
};

/// What is remembered of a library between runs.
struct LibraryNote {
    std::string fingerprint; ///< Of the file that `games` describes.
    std::vector<Description> games;
    bool was_slow = false; ///< Last time it did not load in time.
};

/// By the library's path.
using LibraryNotes = std::map<std::string, LibraryNote>;

std::string encode(const LibraryNotes& notes);
LibraryNotes decode_library_notes(std::string_view bytes);

} // namespace puzzlebox::protocol
