// Writes the one-line JSON that --json prints, and guards parsers against deep nesting.
#pragma once

#include <puzzlebox/utility/text.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlebox {

/// An object whose members keep their order. A value is text, a number, a bool, an object, or a
/// vector or an optional of these.
class JsonObject {
public:
    template <typename Value>
    JsonObject& add(std::string_view name, const Value& value) {
        members_.push_back(to_json(name) + ":" + to_json(value));
        return *this;
    }

    /// On one line, without a line end.
    std::string text() const { return "{" + joined(members_, ",") + "}"; }

    /// One member a line, for files.
    std::string lines() const { return "{\n  " + joined(members_, ",\n  ") + "\n}\n"; }

private:
    static std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
        std::string all;
        for (const std::string& part : parts) {
            all.append(all.empty() ? "" : separator).append(part);
        }
        return all;
    }

    /// Bytes that are not UTF-8, as a file name may have, become U+FFFD.
    static std::string to_json(std::string_view text) {
        constexpr std::string_view hex_digits = "0123456789abcdef";
        std::string quoted = "\"";
        while (!text.empty()) {
            const auto length = utf8_character_length(text);
            const auto lead = static_cast<unsigned char>(text.front());
            if (length == 0) {
                quoted += "\uFFFD";
            } else if (lead < 0x20) {
                quoted += {'\\', 'u', '0', '0', hex_digits[lead / 16], hex_digits[lead % 16]};
            } else {
                quoted += lead == '"' || lead == '\\' ? "\\" : "";
                quoted += text.substr(0, length);
            }
            text.remove_prefix(std::max<std::size_t>(length, 1));
        }
        return quoted + '"';
    }

    template <std::integral Integer>
    static std::string to_json(Integer value) {
        if constexpr (std::same_as<Integer, bool>) {
            return value ? "true" : "false";
        } else {
            return std::to_string(value);
        }
    }

    static std::string to_json(double value) {
        std::array<char, 32> digits{};
        char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
        return std::isfinite(value) ? std::string(digits.data(), end) : "null";
    }

    template <std::same_as<JsonObject> Object>
    static std::string to_json(const Object& object) {
        return object.text();
    }

    template <typename Value>
    static std::string to_json(const std::optional<Value>& value) {
        return value ? to_json(*value) : "null";
    }

    template <typename Value>
    static std::string to_json(const std::vector<Value>& values) {
        std::vector<std::string> items;
        items.reserve(values.size());
        for (const Value& value : values) {
            items.push_back(to_json(value));
        }
        return "[" + joined(items, ",") + "]";
    }

    std::vector<std::string> members_;
};

struct JsonShape {
    int depth = 0;          ///< How deeply arrays and objects nest.
    std::size_t commas = 0; ///< Between values, so about the number of those.
};

/// The text need not be valid.
inline JsonShape json_shape(std::string_view text) {
    JsonShape shape;
    int depth = 0;
    bool in_string = false;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const char letter = text[place];
        if (letter == '"') {
            in_string = !in_string;
        } else if (in_string) {
            place += letter == '\\' ? 1 : 0;
        } else if (letter == '[' || letter == '{') {
            shape.depth = std::max(shape.depth, ++depth);
        } else if (letter == ']' || letter == '}') {
            --depth;
        } else if (letter == ',') {
            ++shape.commas;
        }
    }
    return shape;
}

} // namespace puzzlebox
