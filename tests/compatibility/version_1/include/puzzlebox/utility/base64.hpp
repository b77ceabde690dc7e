// Base64 as in RFC 4648.
#pragma once

#include <puzzlebox/utility/text.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace puzzlebox {

inline constexpr std::string_view base64_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

inline std::string to_base64(std::string_view bytes) {
    std::string text;
    std::uint32_t pending = 0;
    unsigned pending_bits = 0;
    for (const char byte : bytes) {
        pending = (pending << 8U) | static_cast<unsigned char>(byte);
        for (pending_bits += 8; pending_bits >= 6; pending_bits -= 6) {
            text += base64_alphabet[(pending >> (pending_bits - 6)) & 0x3FU];
        }
    }
    if (pending_bits > 0) {
        text += base64_alphabet[(pending << (6 - pending_bits)) & 0x3FU];
    }
    text.append((4 - text.size() % 4) % 4, '=');
    return text;
}

/// Accepts line breaks and missing padding. Nothing if the text is not Base64.
inline std::optional<std::string> from_base64(std::string_view text) {
    std::array<int, 256> digit_of{};
    digit_of.fill(-1);
    for (int digit = 0; digit < 64; ++digit) {
        digit_of[static_cast<unsigned char>(base64_alphabet[digit])] = digit;
    }
    std::string bytes;
    std::uint32_t pending = 0;
    unsigned pending_bits = 0;
    for (const char letter : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
        const int digit = digit_of[static_cast<unsigned char>(letter)];
        if (digit < 0) {
            if (white_space.find(letter) == std::string_view::npos) {
                return std::nullopt;
            }
            continue;
        }
        pending = (pending << 6U) | static_cast<unsigned>(digit);
        pending_bits += 6;
        if (pending_bits >= 8) {
            pending_bits -= 8;
            bytes += static_cast<char>((pending >> pending_bits) & 0xFFU);
        }
    }
    // One digit alone is not enough for a byte, so the text was cut short.
    return pending_bits == 6 ? std::nullopt : std::optional(bytes);
}

} // namespace puzzlebox
