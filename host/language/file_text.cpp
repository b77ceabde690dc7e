#include "language/file_text.hpp"

#include <puzzlebox/utility/text.hpp>

#include <wx/convauto.h>
#include <wx/string.h>

namespace puzzlebox::language {

std::string text_of(std::string_view bytes) {
    // The library goes through wide characters, which for a large game file takes too much memory.
    const bool needs_nothing = is_utf8(bytes) && !bytes.starts_with("\uFEFF");
    std::string text = needs_nothing
                           ? std::string(bytes)
                           : wxString(bytes.data(), wxConvAuto(), bytes.size()).utf8_string();
    if (text.find('\r') != std::string::npos) {
        text = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
    }
    return text;
}

} // namespace puzzlebox::language
