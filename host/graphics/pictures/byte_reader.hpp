// Takes a picture file apart from the front.
#pragma once

#include <puzzlebox/utility/errors.hpp>

#include <cstdint>
#include <string_view>

namespace puzzlebox::graphics {

[[noreturn]] inline void refuse_damaged_picture() {
    throw Rejected("The picture is damaged, or of a rare kind that cannot be read.");
}

/// Running out of bytes means that the file was cut off.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view rest() const { return rest_; }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            throw Rejected("The picture is cut off: the file ends too early.");
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::uint32_t byte() { return static_cast<unsigned char>(take(1).front()); }

    std::uint32_t big_endian(unsigned byte_count) {
        std::uint32_t value = 0;
        for (unsigned index = 0; index < byte_count; ++index) {
            value = value << 8U | byte();
        }
        return value;
    }

    std::uint32_t little_endian(unsigned byte_count) {
        std::uint32_t value = 0;
        for (unsigned index = 0; index < byte_count; ++index) {
            value |= byte() << (8 * index);
        }
        return value;
    }

private:
    std::string_view rest_;
};

} // namespace puzzlebox::graphics
