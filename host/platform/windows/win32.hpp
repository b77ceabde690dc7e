// The Windows API, and conversions to and from its UTF-16.
#pragma once

#include <puzzlebox/utility/files.hpp>

#include <memory>
#include <vector>

#include <windows.h>

namespace puzzlebox::platform {

inline std::wstring to_wide(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

inline std::string from_wide(std::wstring_view wide) {
    const auto size = static_cast<int>(wide.size());
    std::string text(3 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr,
                                    nullptr));
    return text;
}

/// The system's words for an error code, without a full stop.
inline std::string system_message(DWORD code) {
    std::wstring message(512, L'\0');
    message.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS,
                                  nullptr, code, 0, message.data(), message.size(), nullptr));
    message.erase(message.find_last_not_of(L". \r\n") + 1);
    return message.empty() ? "error " + std::to_string(code) : from_wide(message);
}

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

/// Quotes the arguments so that the program's C library splits them up as they were.
inline std::wstring command_line(const std::vector<std::string>& arguments) {
    std::string line;
    for (const std::string& argument : arguments) {
        line += line.empty() ? "\"" : " \"";
        // Backslashes count double only just before a quotation mark.
        std::size_t backslashes = 0;
        for (const char letter : argument) {
            if (letter == '"') {
                line.append(backslashes + 1, '\\');
            }
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\').append("\"");
    }
    return to_wide(line);
}

} // namespace puzzlebox::platform
