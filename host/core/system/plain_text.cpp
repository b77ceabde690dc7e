#include "core/system/plain_text.hpp"

#include <puzzlebox/utility/text.hpp>

namespace puzzlebox::core {

std::string as_plain_text(std::string_view text) {
    // UTF-8 sorts as its code points do.
    const auto steers = [](std::string_view letter) {
        const auto lies_in = [letter](std::string_view first, std::string_view last) {
            return letter >= first && letter <= last;
        };
        const bool is_about_direction =
            letter.size() == 3 && letter.starts_with('\xE2') &&
            ((letter[1] == '\x80' && letter[2] >= '\xA8' && letter[2] <= '\xAE') ||
             (letter[1] == '\x81' && letter[2] >= '\xA6' && letter[2] <= '\xA9'));
        return (letter < " " && letter != "\n" && letter != "\t") || lies_in("\x7F", "\xC2\x9F") ||
               is_about_direction;
    };
    std::string plain;
    while (!text.empty()) {
        const std::size_t length = utf8_character_length(text);
        if (!text.starts_with("\r\n")) {
            plain += length == 0 || steers(text.substr(0, length)) ? "?" : text.substr(0, length);
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return plain;
}

} // namespace puzzlebox::core
