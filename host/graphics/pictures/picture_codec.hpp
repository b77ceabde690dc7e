// Picture files to pixels and back. Any thread; no display is needed.
#pragma once

#include "graphics/surface.hpp"

#include <string>
#include <string_view>

namespace puzzlebox::graphics {

/// Turns the picture upright, and scales it down until no side is longer than `longest_side`.
/// Throws Rejected for a damaged, unknown or huge file.
Pixels decode_picture(std::string_view bytes, int longest_side);

/// Drops transparency.
std::string encode_jpeg(const Pixels& pixels);

} // namespace puzzlebox::graphics
