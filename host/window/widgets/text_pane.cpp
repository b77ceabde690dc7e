#include "window/widgets/text_pane.hpp"

#include "core/system/plain_text.hpp"
#include "window/widgets/strings.hpp"
#include "window/widgets/theming.hpp"

#include <puzzlebox/utility/text.hpp>

namespace puzzlebox::window {

TextPane::TextPane(wxWindow* parent, std::string_view name, wxSize size, Follows follows)
    : wxTextCtrl(parent, wxID_ANY, "", wxDefaultPosition, parent->FromDIP(size),
                 wxTE_MULTILINE | wxTE_READONLY | wxTE_DONTWRAP | wxBORDER_NONE),
      follows_(follows) {
    native::name_for_screen_readers(*this, std::string(name));

    SetFont(wxFontInfo(9).Family(wxFONTFAMILY_TELETYPE));
    adopt_theme(*this);
    follow_theme(*this, [this] {
        SetBackgroundColour(theme_colour(Role::background));
        SetForegroundColour(theme_colour(Role::ink));
    });
}

void TextPane::set_text(std::string_view text) {
    if (text == text_) {
        return;
    }
    text_ = text;
    const std::string plain =
        core::as_plain_text(text.substr(0, text.find_last_not_of("\r\n") + 1));
    ChangeValue(to_wx(plain));
    if (follows_ == Follows::end) {
        ShowPosition(XYToPosition(0, GetNumberOfLines() - 1));
    }
}

} // namespace puzzlebox::window
