#include "graphics/pictures/gif.hpp"

#include "graphics/pictures/byte_reader.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>

namespace puzzlebox::graphics {

namespace {

void require_sound(int status) {
    if (status != GIF_OK) {
        refuse_damaged_picture();
    }
}

int feed_giflib(GifFileType* gif, GifByteType* target, int wanted) {
    std::string_view& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t count = rest.copy(reinterpret_cast<char*>(target), wanted);
    rest.remove_prefix(count);
    return static_cast<int>(count);
}

void close_gif(GifFileType* gif) {
    DGifCloseFile(gif, nullptr);
}

/// Returns the index of the frame's transparent colour.
int go_to_first_frame(GifFileType* gif) {
    GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(gif, &record) == GIF_OK && record == EXTENSION_RECORD_TYPE) {
        int kind = 0;
        GifByteType* block = nullptr;
        require_sound(DGifGetExtension(gif, &kind, &block));
        if (kind == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
            DGifExtensionToGCB(block[0], &block[1], &control);
        }
        while (block != nullptr) {
            require_sound(DGifGetExtensionNext(gif, &block));
        }
    }
    require_sound(record == IMAGE_DESC_RECORD_TYPE ? DGifGetImageDesc(gif) : GIF_ERROR);
    return control.TransparentColor;
}

/// An interlaced frame has every eighth row first, and then three times the rows halfway between.
std::vector<unsigned> rows_in_file_order(const GifImageDesc& frame) {
    std::vector<unsigned> rows(frame.Height);
    std::iota(rows.begin(), rows.end(), 0);
    if (frame.Interlace) {
        constexpr std::array pass_of_row{0, 3, 2, 3, 1, 3, 2, 3};
        std::ranges::stable_sort(rows, {}, [&](unsigned row) { return pass_of_row.at(row % 8); });
    }
    return rows;
}

} // namespace

Pixels decode_gif(std::string_view file) {
    const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
        DGifOpen(&file, feed_giflib, nullptr), close_gif);
    if (!gif) {
        refuse_damaged_picture();
    }
    const int transparent = go_to_first_frame(gif.get());
    const GifImageDesc& frame = gif->Image;
    const ColorMapObject* const palette =
        frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
    if (palette == nullptr) {
        refuse_damaged_picture();
    }

    std::vector<GifPixelType> indices(frame.Width);
    const std::size_t row_size = 4 * indices.size();
    Pixels pixels{frame.Width, frame.Height, std::vector<std::uint8_t>(row_size * frame.Height)};
    for (const unsigned row : rows_in_file_order(frame)) {
        require_sound(DGifGetLine(gif.get(), indices.data(), frame.Width));
        std::uint8_t* target = &pixels.bytes[row * row_size];
        for (const GifPixelType index : indices) {
            if (index != transparent && index < palette->ColorCount) {
                const auto [red, green, blue] = palette->Colors[index];
                std::ranges::copy(std::array<std::uint8_t, 4>{red, green, blue, 255}, target);
            }
            target += 4;
        }
    }
    return pixels;
}

} // namespace puzzlebox::graphics
