#pragma once

#include "window/widgets/native.hpp"

#include <wx/button.h>
#include <wx/tglbtn.h>

#include <functional>
#include <string_view>

namespace puzzlebox::window {

wxButton* make_button(wxWindow* parent, ButtonLook look, std::string_view label,
                      std::function<void()> on_click);

wxToggleButton* make_toggle(wxWindow* parent, ButtonLook look, std::string_view label,
                            std::function<void(bool)> on_toggle);

} // namespace puzzlebox::window
