#pragma once

#include <puzzlebox/abi/picture.h>

namespace puzzlebox::graphics {

/// The table that plugins are offered.
const pb_picture_table* picture_service();

} // namespace puzzlebox::graphics
