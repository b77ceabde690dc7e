// A part of a picture on a Cairo context.
#pragma once

#include "graphics/hosted_picture.hpp"

#include <puzzlebox/geometry.hpp>

namespace puzzlebox::graphics {

/// Stretches `part`, in the picture's pixels, over `target`. Neither may be empty.
void show_picture(cairo_t* context, const HostedPicture& picture, Rect part, Rect target,
                  double opacity);

} // namespace puzzlebox::graphics
