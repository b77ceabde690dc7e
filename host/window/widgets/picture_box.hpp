#pragma once

#include "graphics/surface.hpp"
#include "protocol/pictures.hpp"

#include <wx/window.h>

#include <functional>

namespace puzzlebox::window {

/// What a runner has drawn, as something to draw with.
graphics::Surface surface_of(protocol::Image image);

/// Shows a square picture.
class PictureBox : public wxWindow {
public:
    /// Makes the picture with this many pixels a side.
    using Painter = std::function<graphics::Surface(int side)>;

    /// `side` is in device-independent pixels.
    PictureBox(wxWindow* parent, int side, std::string_view name,
               Role background = Role::background);

    void set_painter(Painter painter);
    int side_in_pixels() const;
    bool AcceptsFocus() const override { return false; }

private:
    void paint();

    Role background_;
    Painter painter_;
};

} // namespace puzzlebox::window
