#include "window/widgets/picture_box.hpp"

#include "graphics/drawing.hpp"
#include "window/widgets/theming.hpp"

#include <wx/dcclient.h>

namespace puzzlebox::window {

graphics::Surface surface_of(protocol::Image image) {
    const auto [width, height] = image.size;
    return graphics::Surface(width, height, image.words.data()).scaled(width, height);
}

PictureBox::PictureBox(wxWindow* parent, int side, std::string_view name, Role background)
    : background_(background) {
    wxWindow::SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(side, side)));
    wxWindow::SetCanFocus(false);
    native::name_for_screen_readers(*this, std::string(name));
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
}

void PictureBox::set_painter(Painter painter) {
    painter_ = std::move(painter);
    Refresh();
}

int PictureBox::side_in_pixels() const {
    return static_cast<int>(std::ceil(GetMinSize().x * GetContentScaleFactor()));
}

void PictureBox::paint() {
    wxPaintDC target(this);
    const int side = side_in_pixels();
    const graphics::Surface face(side, side);
    const graphics::ContextHandle context = graphics::context_for(face.get());
    graphics::fill_all(context.get(), graphics::colour_of(current_theme(), background_));
    if (painter_) {
        cairo_set_source_surface(context.get(), painter_(side).get(), 0, 0);
        cairo_paint(context.get());
    }
    native::present(target, face);
}

} // namespace puzzlebox::window
