#include "graphics/pictures/picture_header.hpp"

#include "graphics/pictures/bmp.hpp"
#include "graphics/pictures/byte_reader.hpp"

#include <fmt/format.h>
#include <webp/decode.h>

namespace puzzlebox::graphics {

using namespace std::string_view_literals;

namespace {

void set_size(PictureHeader& header, std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) {
        throw Rejected("The picture is damaged: it has no size.");
    }
    if (width > most_pixels / height) {
        throw Rejected(fmt::format("The picture has {}x{} pixels; the limit is 100 megapixels.",
                                   width, height));
    }
    header.width = width;
    header.height = height;
}

PictureHeader inspect_png(ByteReader file) {
    PictureHeader header{FileFormat::png};
    file.take(8);
    for (std::string_view type; type != "IEND";) {
        const std::uint32_t length = file.big_endian(4);
        type = file.take(4);
        ByteReader chunk(file.take(length));
        file.take(4);
        if (type == "IHDR") {
            const std::uint32_t width = chunk.big_endian(4);
            set_size(header, width, chunk.big_endian(4));
        } else if (type == "eXIf") {
            header.exif = chunk.rest();
        }
    }
    return header;
}

/// The next marker that is not padding, an escaped 0xFF or a restart inside the coded data.
std::uint32_t next_jpeg_marker(ByteReader& file) {
    while (true) {
        file.take(file.rest().find('\xFF'));
        file.take(file.rest().find_first_not_of('\xFF'));
        const std::uint32_t marker = file.byte();
        if (marker > 0x01 && (marker < 0xD0 || marker > 0xD8)) {
            return marker;
        }
    }
}

PictureHeader inspect_jpeg(ByteReader file) {
    constexpr std::uint32_t end_of_image = 0xD9;
    PictureHeader header{FileFormat::jpeg};
    for (auto marker = next_jpeg_marker(file); marker != end_of_image;
         marker = next_jpeg_marker(file)) {
        ByteReader segment(file.take(file.big_endian(2) - 2));
        const bool starts_frame =
            (marker & 0xF0U) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame) {
            segment.take(1);
            const std::uint32_t height = segment.big_endian(2);
            set_size(header, segment.big_endian(2), height);
        } else if (marker == 0xE1 && segment.rest().starts_with("Exif\0\0"sv)) {
            header.exif = segment.rest();
        }
    }
    return header;
}

PictureHeader inspect_webp(ByteReader file) {
    PictureHeader header{FileFormat::webp};
    int width = 0;
    int height = 0;
    const auto* const data = reinterpret_cast<const std::uint8_t*>(file.rest().data());
    WebPGetInfo(data, file.rest().size(), &width, &height);
    file.take(4);
    ByteReader chunks(file.take(file.little_endian(4)));
    set_size(header, width, height);
    chunks.take(4);
    while (chunks.rest().size() >= 8) {
        const std::string_view type = chunks.take(4);
        const std::string_view chunk = chunks.take(chunks.little_endian(4));
        chunks.take(std::min(chunk.size() % 2, chunks.rest().size()));
        if (type == "EXIF") {
            header.exif = chunk;
        }
    }
    return header;
}

void skip_gif_palette(ByteReader& file, std::uint32_t flags) {
    if ((flags & 0x80U) != 0) {
        file.take(std::size_t{6} << (flags & 0x07U));
    }
}

void skip_gif_blocks(ByteReader& file) {
    while (const std::uint32_t length = file.byte()) {
        file.take(length);
    }
}

/// Only the first frame is needed.
PictureHeader inspect_gif(ByteReader file) {
    PictureHeader header{FileFormat::gif};
    file.take(10);
    const std::uint32_t flags = file.byte();
    file.take(2);
    skip_gif_palette(file, flags);
    while (file.byte() == '!') {
        file.take(1);
        skip_gif_blocks(file);
    }
    file.take(4);
    const std::uint32_t width = file.little_endian(2);
    set_size(header, width, file.little_endian(2));
    skip_gif_palette(file, file.byte());
    file.take(1);
    skip_gif_blocks(file);
    return header;
}

PictureHeader inspect_bmp(std::string_view file) {
    PictureHeader header{FileFormat::bmp};
    const BmpHeader bmp = BmpHeader::of(file);
    set_size(header, bmp.width, bmp.height);
    bmp.pixels_in(file); // Refuses a cut-off file before memory is taken for its pixels.
    return header;
}

PictureHeader inspect_by_signature(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG\r\n\x1A\n")) {
        return inspect_png(ByteReader(bytes));
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return inspect_jpeg(ByteReader(bytes));
    }
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP") {
        return inspect_webp(ByteReader(bytes));
    }
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) {
        return inspect_gif(ByteReader(bytes));
    }
    if (bytes.starts_with("BM")) {
        return inspect_bmp(bytes);
    }
    throw Rejected(bytes.empty() ? "The file is empty."
                                 : "This is not a PNG, JPEG, WebP, GIF or BMP picture.");
}

} // namespace

PictureHeader inspect_picture(std::string_view bytes) {
    PictureHeader header = inspect_by_signature(bytes);
    set_size(header, header.width, header.height);
    return header;
}

} // namespace puzzlebox::graphics
