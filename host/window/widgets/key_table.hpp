#pragma once

#include <puzzlebox/options.hpp>

namespace puzzlebox::window {

/// Keys beside what they do, under the heading "Keys". `width` is in device-independent pixels.
wxWindow* make_key_table(wxWindow* parent, Role background, const std::vector<Pair>& keys,
                         int width);

} // namespace puzzlebox::window
