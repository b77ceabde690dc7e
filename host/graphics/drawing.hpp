// Places what a plugin draws on a surface, for the window and for every export.
#pragma once

#include "graphics/surface.hpp"
#include "graphics/theme.hpp"

#include <puzzlebox/renderer.hpp>

#include <functional>

namespace puzzlebox::graphics {

/// Something that draws itself in board units, from (0, 0) to its extent.
struct Drawing {
    Point extent;
    std::function<void(const pb_canvas*, Frame)> draw;
};

/// Maps board units to the units of a surface.
struct Placement {
    Point origin;
    double scale = 1;

    /// As large as fits into `area`, and centred.
    static Placement fitting(Point extent, Rect area);

    Point to_board(Point point) const { return (point - origin) * (1 / scale); }
};

/// What a drawing is told when this area of the surface is to be painted.
Frame frame_for(Placement placement, Rect area, Theme theme);

/// Draws on top of what is there, within the context's clip.
void draw(cairo_t* context, const Drawing& drawing, Placement placement, Theme theme);

void fill_all(cairo_t* context, Colour colour);

/// The drawing fitted into a transparent picture.
Surface render(const Drawing& drawing, int width, int height, Theme theme);

} // namespace puzzlebox::graphics
