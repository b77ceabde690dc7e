#include "window/widgets/strings.hpp"

#include <puzzlebox/utility/encoding.hpp>

#include <wx/control.h>

namespace puzzlebox::window {

wxString to_wx(std::string_view text) {
    return wxString::FromUTF8(is_utf8(text) ? std::string(text) : decode_text(text));
}

std::string from_wx(const wxString& text) {
    return text.utf8_string();
}

wxString to_label(std::string_view text) {
    return wxControl::EscapeMnemonics(to_wx(text));
}

} // namespace puzzlebox::window
