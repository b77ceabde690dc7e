// Between UTF-8 and the toolkit's strings.
#pragma once

#include <wx/string.h>

#include <string>
#include <string_view>

namespace puzzlebox::window {

wxString to_wx(std::string_view text);
std::string from_wx(const wxString& text);

/// For the labels of buttons and menus, where "&" would mark a shortcut.
wxString to_label(std::string_view text);

} // namespace puzzlebox::window
