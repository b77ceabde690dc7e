// Reads BMP files. The decoder of wxWidgets 3.2 writes outside the picture if a run is damaged.
#pragma once

#include "graphics/surface.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace puzzlebox::graphics {

struct BmpHeader {
    std::int64_t width = 0;
    std::int64_t height = 0;
    bool runs_from_top = false;
    unsigned pixel_bits = 0;
    bool is_run_length_coded = false;
    std::uint32_t coded_size = 0;
    std::uint32_t pixels_start = 0;
    std::array<std::uint32_t, 4> masks{}; ///< Of red, green, blue and alpha, above 8 bits.
    std::string_view palette;             ///< Part of the file.
    unsigned palette_entry_size = 0;

    static BmpHeader of(std::string_view file);

    /// Rows are padded to four bytes.
    std::int64_t row_size() const { return (width * pixel_bits + 31) / 32 * 4; }

    /// Throws Rejected if the file is cut off.
    std::string_view pixels_in(std::string_view file) const;
};

/// For a file that has passed inspect_picture. Throws Rejected if it is damaged.
Pixels decode_bmp(std::string_view file);

} // namespace puzzlebox::graphics
