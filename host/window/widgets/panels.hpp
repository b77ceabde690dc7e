#pragma once

#include <puzzlebox/colour.hpp>

#include <wx/panel.h>

namespace puzzlebox::window {

/// A horizontal hairline.
wxWindow* make_rule(wxWindow* parent);

/// A card with round corners on the page's background.
class RoundedPanel : public wxPanel {
public:
    explicit RoundedPanel(wxWindow* parent);

    void set_outline(Role role, int width);

private:
    void paint();

    Role outline_ = Role::line;
    int outline_width_ = 1;
};

} // namespace puzzlebox::window
