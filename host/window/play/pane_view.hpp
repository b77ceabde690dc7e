#pragma once

#include "core/play/snapshot.hpp"
#include "graphics/drawing.hpp"

#include <wx/window.h>

namespace puzzlebox::window {

/// Shows one view of the position, which a runner paints. This one fits the view into its area.
class PaneView : public wxWindow {
public:
    /// `on_change` is called when `pane` may give something new.
    PaneView(wxWindow* parent, View view, Role background, long style, core::Callback on_change);

    void set_extent(std::optional<Point> extent);
    void repaint(const core::Repaint& repaint);

    /// Shown in place of the picture, unless it is empty.
    void set_excuse(const std::string& excuse);

    /// What to paint for it; nothing until the extent is known.
    std::optional<protocol::Pane> pane();

protected:
    struct Layout {
        graphics::Placement placement;
        Rect clip;
    };

    // All in the window's own units.
    virtual Layout lay_out() { return {graphics::Placement::fitting(extent(), area()), area()}; }
    /// What the window itself draws over the picture, if anything.
    virtual std::optional<graphics::Drawing> decorations() { return std::nullopt; }

    Rect area() const;
    Point extent() const { return extent_.value_or(Point{1, 1}); }
    bool has_extent() const { return extent_.has_value(); }
    void changed() const { on_change_(); }

private:
    GridSize size_in_pixels() const;
    void on_paint();
    const graphics::Surface& composed(const graphics::Surface& picture,
                                      const graphics::Drawing& decoration);

    View view_;
    Role background_;
    core::Callback on_change_;
    std::optional<Point> extent_;
    std::shared_ptr<core::Framebuffer> framebuffer_;
    std::optional<graphics::Surface> composition_;
    wxString excuse_;
};

} // namespace puzzlebox::window
