// Looks a picture file over without decoding it. The decoders paint the missing part of a cut-off
// file grey and allocate whatever a header asks for, so both are caught here first.
#pragma once

#include <cstdint>
#include <string_view>

namespace puzzlebox::graphics {

enum class FileFormat { png, jpeg, webp, gif, bmp };

struct PictureHeader {
    FileFormat format = FileFormat::png;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::string_view exif; ///< Part of the file, or empty.
};

inline constexpr std::int64_t most_pixels = 100'000'000;

/// Throws Rejected if the format is unknown, the picture is too large or the file is cut off.
PictureHeader inspect_picture(std::string_view bytes);

} // namespace puzzlebox::graphics
