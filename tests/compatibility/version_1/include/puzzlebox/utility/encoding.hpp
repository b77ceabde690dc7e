// Turns text as people save it into UTF-8 with plain line ends.
#pragma once

#include <puzzlebox/utility/text.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace puzzlebox {

inline void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    const unsigned lead_marker = (0xFF80U >> following) & 0xFFU;
    text += static_cast<char>(lead_marker | (code >> (6 * following)));
    for (unsigned remaining = following; remaining > 0; --remaining) {
        text += static_cast<char>(0x80U | ((code >> (6 * (remaining - 1))) & 0x3FU));
    }
}

/// Recognises UTF-16 by its byte-order mark, or by the zero byte in a leading ASCII character.
inline bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
           (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'));
}

namespace detail {

inline std::string utf16_to_utf8(std::string_view bytes) {
    const bool big_endian = bytes[0] == '\xFE' || bytes[0] == '\0';
    const auto unit_at = [&](std::size_t place) -> char32_t {
        const auto high = static_cast<unsigned char>(bytes[big_endian ? place : place + 1]);
        const auto low = static_cast<unsigned char>(bytes[big_endian ? place + 1 : place]);
        return high * 256U + low;
    };
    std::string text;
    for (std::size_t place = 0; place + 1 < bytes.size(); place += 2) {
        char32_t code = unit_at(place);
        const bool starts_pair = (code & 0xFC00U) == 0xD800U && place + 3 < bytes.size() &&
                                 (unit_at(place + 2) & 0xFC00U) == 0xDC00U;
        if (starts_pair) {
            place += 2;
            code = 0x10000U + ((code & 0x3FFU) << 10U) + (unit_at(place) & 0x3FFU);
        } else if ((code & 0xF800U) == 0xD800U) {
            code = U'\uFFFD';
        }
        append_utf8(text, code);
    }
    return text;
}

inline std::string latin1_to_utf8(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) {
        append_utf8(text, static_cast<unsigned char>(byte));
    }
    return text;
}

} // namespace detail

/// Reads UTF-8, UTF-16 or else Latin-1, drops a byte-order mark, and ends every line with "\n".
inline std::string decode_text(std::string_view bytes) {
    std::string text;
    if (is_utf16(bytes)) {
        text = detail::utf16_to_utf8(bytes);
    } else {
        text = is_utf8(bytes) ? std::string(bytes) : detail::latin1_to_utf8(bytes);
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) {
        text.erase(0, byte_order_mark.size());
    }
    return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

/// Replaces the no-break spaces that web pages and word processors leave in pasted text.
inline std::string with_plain_spaces(std::string_view text) {
    return replace_all(text, "\u00A0", " ");
}

} // namespace puzzlebox
