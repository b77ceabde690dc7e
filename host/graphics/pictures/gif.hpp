// Reads GIF files with giflib. The decoder of wxWidgets 3.2 leaks memory on damaged ones.
#pragma once

#include "graphics/surface.hpp"

#include <string_view>

namespace puzzlebox::graphics {

/// The first frame of a file that has passed inspect_picture. Throws Rejected if it is damaged.
Pixels decode_gif(std::string_view file);

} // namespace puzzlebox::graphics
