#include "graphics/pictures/picture_codec.hpp"

#include "graphics/pictures/bmp.hpp"
#include "graphics/pictures/byte_reader.hpp"
#include "graphics/pictures/gif.hpp"
#include "graphics/pictures/picture_header.hpp"
#include "graphics/wx_image.hpp"

#include <puzzlebox/utility/errors.hpp>

#include <libexif/exif-data.h>
#include <webp/demux.h>
#include <wx/log.h>
#include <wx/mstream.h>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace puzzlebox::graphics {

namespace {

constexpr int jpeg_quality = 93;

/// Of an animation, the first frame.
wxImage decode_webp(std::string_view bytes, const PictureHeader& header) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    std::uint8_t* frame = nullptr;
    int timestamp = 0;
    if (!decoder || WebPAnimDecoderGetNext(decoder.get(), &frame, &timestamp) == 0) {
        return {};
    }
    return to_image({static_cast<int>(header.width),
                     static_cast<int>(header.height),
                     {frame, frame + 4 * header.width * header.height}});
}

template <typename Handler>
wxImage decode_with(std::string_view bytes, int longest_side) {
    wxImage image;
    // The JPEG decoder halves a photo as it reads, until it is within these.
    image.SetOption(wxIMAGE_OPTION_MAX_WIDTH, 2 * longest_side - 1);
    image.SetOption(wxIMAGE_OPTION_MAX_HEIGHT, 2 * longest_side - 1);
    wxMemoryInputStream stream(bytes.data(), bytes.size());
    const wxLogNull silence;
    return Handler().LoadFile(&image, stream, false) ? image : wxImage();
}

wxImage decode(std::string_view bytes, const PictureHeader& header, int longest_side) {
    switch (header.format) {
    case FileFormat::png:
        return decode_with<wxPNGHandler>(bytes, longest_side);
    case FileFormat::jpeg:
        return decode_with<wxJPEGHandler>(bytes, longest_side);
    case FileFormat::gif:
        return to_image(decode_gif(bytes));
    case FileFormat::bmp:
        return to_image(decode_bmp(bytes));
    default:
        return decode_webp(bytes, header);
    }
}

/// From 1 to 8, as EXIF numbers them; 1 is upright.
int orientation_in(std::string_view exif) {
    const std::string signature("Exif\0\0", 6);
    const std::string block = (exif.starts_with(signature) ? "" : signature) + std::string(exif);
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()),
                                static_cast<unsigned>(block.size())),
        exif_data_unref);
    const ExifEntry* const entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) {
        return 1;
    }
    return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
}

wxImage upright(const wxImage& image, int orientation) {
    switch (orientation) {
    case 2:
        return image.Mirror();
    case 3:
        return image.Rotate180();
    case 4:
        return image.Mirror(false);
    case 5:
        return image.Rotate90().Mirror();
    case 6:
        return image.Rotate90();
    case 7:
        return image.Rotate90(false).Mirror();
    case 8:
        return image.Rotate90(false);
    default:
        return image;
    }
}

/// wxImage shares static objects whose reference counts are not atomic.
std::mutex wx_image_mutex;

} // namespace

Pixels decode_picture(std::string_view bytes, int longest_side) {
    constexpr int longest_drawable_side = 16384;
    longest_side = std::clamp(longest_side, 1, longest_drawable_side);
    const PictureHeader header = inspect_picture(bytes);
    const std::scoped_lock lock(wx_image_mutex);
    wxImage image = decode(bytes, header, longest_side);
    if (!image.IsOk()) {
        refuse_damaged_picture();
    }
    if (image.HasMask() && !image.HasAlpha()) {
        image.InitAlpha();
    }
    const double shrink =
        static_cast<double>(longest_side) / std::max(image.GetWidth(), image.GetHeight());
    if (shrink < 1) {
        const auto shrunk = [shrink](int side) {
            return std::max(1, static_cast<int>(std::lround(side * shrink)));
        };
        image.Rescale(shrunk(image.GetWidth()), shrunk(image.GetHeight()),
                      wxIMAGE_QUALITY_BOX_AVERAGE);
    }
    return to_pixels(upright(image, header.exif.empty() ? 1 : orientation_in(header.exif)));
}

std::string encode_jpeg(const Pixels& pixels) {
    const std::scoped_lock lock(wx_image_mutex);
    wxImage image = to_image(pixels);
    image.SetOption(wxIMAGE_OPTION_QUALITY, jpeg_quality);
    wxMemoryOutputStream stream;
    if (!wxJPEGHandler().SaveFile(&image, stream, false)) {
        throw Unavailable("The picture cannot be written as JPEG.");
    }
    std::string bytes(stream.GetSize(), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

} // namespace puzzlebox::graphics
