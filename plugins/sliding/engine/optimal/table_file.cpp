#include "engine/optimal/table_file.hpp"

#include <puzzlebox/utility/flush.hpp>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <fstream>
#include <random>
#include <string>
#include <system_error>

namespace sliding::optimal {
namespace {

/// Guards against accidents, not forgery. Each step can be reversed, so damage within one word
/// always shows.
class Checksum {
public:
    explicit Checksum(const std::filesystem::path& path) {
        for (const char8_t character : path.filename().u8string()) {
            add(character);
        }
    }

    void add(Word word) { value_ = std::rotl((value_ ^ word) * 0x9E37'79B9'7F4A'7C15U, 29); }

    Word value() const { return value_; }

private:
    Word value_ = 1;
};

/// Hands the words to `transfer` in pieces that take about a millisecond, and returns the checksum
/// of what they hold after that.
template <typename Words, typename Transfer>
Word transfer_in_pieces(Words words, Checksum checksum, const puzzlebox::Monitor& monitor,
                        Transfer transfer) {
    constexpr std::size_t words_per_piece = 32'768;
    while (!words.empty()) {
        monitor.throw_if_cancelled();
        const Words piece = words.first(std::min(words.size(), words_per_piece));
        transfer(piece);
        for (const Word word : piece) {
            checksum.add(word);
        }
        words = words.subspan(piece.size());
    }
    return checksum.value();
}

/// A name for an unfinished file. Whatever still has that name in the end is removed.
class Draft {
public:
    explicit Draft(std::filesystem::path target) : path_(std::move(target)) {
        path_ += "." + std::to_string(std::random_device{}()) + ".part";
    }

    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    ~Draft() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace

std::optional<BitArray> TableFile::load(std::size_t word_count,
                                        const puzzlebox::Monitor& monitor) const {
    std::error_code ignored;
    if (std::filesystem::file_size(path_, ignored) != (word_count + 1) * sizeof(Word)) {
        return std::nullopt;
    }
    std::ifstream file(path_, std::ios::binary);
    const auto read = [&](std::span<Word> words) {
        file.read(reinterpret_cast<char*>(words.data()), std::streamsize(words.size_bytes()));
    };
    BitArray table(word_count);
    const Word checksum = transfer_in_pieces(table.words(), Checksum(path_), monitor, read);
    Word stored_checksum = 0;
    read({&stored_checksum, 1});
    if (!file || checksum != stored_checksum) {
        return std::nullopt;
    }
    return table;
}

void TableFile::save(const BitArray& table, const puzzlebox::Monitor& monitor) const {
    std::filesystem::create_directories(path_.parent_path());
    const Draft draft(path_);
    errno = 0;
    std::ofstream file(draft.path(), std::ios::binary);
    const auto write = [&](std::span<const Word> words) {
        file.write(reinterpret_cast<const char*>(words.data()),
                   std::streamsize(words.size_bytes()));
    };
    const Word checksum = transfer_in_pieces(table.words(), Checksum(path_), monitor, write);
    write({&checksum, 1});
    file.close();
    if (!file) {
        throw std::system_error(errno != 0 ? errno : EIO, std::generic_category());
    }
    if (const std::error_code error = puzzlebox::move_into_place(draft.path(), path_)) {
        throw std::system_error(error);
    }
}

} // namespace sliding::optimal
