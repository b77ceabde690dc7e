#include "graphics/pictures/bmp.hpp"

#include "graphics/pictures/byte_reader.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace puzzlebox::graphics {

namespace {

enum class BmpCoding : std::uint32_t { plain, runs_of_8_bits, runs_of_4_bits, masks };

constexpr unsigned most_indexed_bits = 8;

bool is_known(BmpCoding coding, unsigned pixel_bits) {
    switch (coding) {
    case BmpCoding::plain:
        return pixel_bits == 24 || (std::has_single_bit(pixel_bits) && pixel_bits <= 32);
    case BmpCoding::runs_of_8_bits:
        return pixel_bits == 8;
    case BmpCoding::runs_of_4_bits:
        return pixel_bits == 4;
    case BmpCoding::masks:
        return pixel_bits == 16 || pixel_bits == 32;
    }
    return false;
}

std::array<std::uint32_t, 4> usual_masks(unsigned pixel_bits) {
    if (pixel_bits == 16) {
        return {0x7C00, 0x03E0, 0x001F, 0};
    }
    return {0xFF0000, 0xFF00, 0xFF, 0xFF000000};
}

/// The masked bits, stretched over 0 to 255.
std::uint8_t channel_of(std::uint64_t pixel, std::uint64_t mask) {
    return mask == 0 ? 0 : static_cast<std::uint8_t>(((pixel & mask) * 255 + mask / 2) / mask);
}

/// Indices are packed into bytes from the high bits down.
std::uint32_t packed_index(std::string_view bytes, std::int64_t place, unsigned bits) {
    const auto byte = static_cast<unsigned char>(bytes.at(place * bits / 8));
    return (byte >> (8 - bits - place * bits % 8)) & ((1U << bits) - 1);
}

class BmpDecoder {
public:
    explicit BmpDecoder(const BmpHeader& header)
        : header_(header), pixels_{static_cast<int>(header.width), static_cast<int>(header.height),
                                   std::vector<std::uint8_t>(4 * header.width * header.height)} {}

    Pixels decode(ByteReader data) && {
        if (header_.is_run_length_coded) {
            read_runs(data);
        } else {
            read_rows(data);
        }
        // Most programs leave the bits for alpha zero, and mean an opaque picture.
        if (header_.pixel_bits > most_indexed_bits && !has_alpha_) {
            for (std::size_t alpha = 3; alpha < pixels_.bytes.size(); alpha += 4) {
                pixels_.bytes[alpha] = 255;
            }
        }
        return std::move(pixels_);
    }

private:
    void read_rows(ByteReader& data) {
        const unsigned bits = header_.pixel_bits;
        for (; row_ < header_.height; start_next_row()) {
            ByteReader row(data.take(header_.row_size()));
            while (column_ < header_.width) {
                put(bits > most_indexed_bits ? row.little_endian(bits / 8)
                                             : packed_index(row.rest(), column_, bits));
            }
        }
    }

    /// Pixels that the runs skip stay transparent.
    void read_runs(ByteReader& data) {
        enum Escape { end_of_row, end_of_picture, skip };
        const unsigned bits = header_.pixel_bits;
        while (row_ < header_.height) {
            if (const std::uint32_t length = data.byte(); length > 0) {
                const std::string_view repeated = data.take(1);
                for (std::uint32_t place = 0; place < length; ++place) {
                    put(packed_index(repeated, place % (8 / bits), bits));
                }
            } else if (const std::uint32_t escape = data.byte(); escape == end_of_row) {
                start_next_row();
            } else if (escape == end_of_picture) {
                return;
            } else if (escape == skip) {
                column_ += data.byte();
                row_ += data.byte();
            } else {
                read_listed(data, escape);
            }
        }
    }

    void read_listed(ByteReader& data, std::uint32_t count) {
        const std::size_t padded_size = (std::size_t{count} * header_.pixel_bits + 15) / 16 * 2;
        const std::string_view listed = data.take(padded_size);
        for (std::uint32_t place = 0; place < count; ++place) {
            put(packed_index(listed, place, header_.pixel_bits));
        }
    }

    void start_next_row() {
        column_ = 0;
        ++row_;
    }

    /// Some programs code a row's padding too, so what lies beyond its end is dropped.
    void put(std::uint32_t pixel) {
        if (column_ < header_.width) {
            const std::int64_t y = header_.runs_from_top ? row_ : header_.height - 1 - row_;
            const auto colour = colour_of(pixel);
            has_alpha_ = has_alpha_ || colour.back() != 0;
            std::ranges::copy(colour, &pixels_.bytes.at(4 * (y * header_.width + column_)));
        }
        ++column_;
    }

    std::array<std::uint8_t, 4> colour_of(std::uint32_t pixel) const {
        if (header_.pixel_bits > most_indexed_bits) {
            const auto [red, green, blue, alpha] = header_.masks;
            return {channel_of(pixel, red), channel_of(pixel, green), channel_of(pixel, blue),
                    channel_of(pixel, alpha)};
        }
        const std::size_t start = std::size_t{pixel} * header_.palette_entry_size;
        if (start + 3 > header_.palette.size()) {
            refuse_damaged_picture();
        }
        const auto entry = [&](std::size_t place) {
            return static_cast<std::uint8_t>(header_.palette[start + place]);
        };
        return {entry(2), entry(1), entry(0), 255};
    }

    BmpHeader header_;
    Pixels pixels_;
    std::int64_t column_ = 0;
    std::int64_t row_ = 0; ///< In the order of the file.
    bool has_alpha_ = false;
};

} // namespace

BmpHeader BmpHeader::of(std::string_view file) {
    constexpr std::size_t info_start = 14;
    constexpr std::uint32_t oldest_size = 12;
    constexpr std::uint32_t size_with_alpha_mask = 56;
    BmpHeader header;
    ByteReader fields(file);
    fields.take(10);
    header.pixels_start = fields.little_endian(4);
    const std::uint32_t info_size = fields.little_endian(4);
    const bool is_oldest = info_size == oldest_size;

    const unsigned side_size = is_oldest ? 2 : 4;
    header.width = static_cast<std::int32_t>(fields.little_endian(side_size));
    const std::int64_t height = static_cast<std::int32_t>(fields.little_endian(side_size));
    header.height = std::abs(height);
    header.runs_from_top = height < 0;
    fields.take(2);
    header.pixel_bits = fields.little_endian(2);

    const BmpCoding coding{is_oldest ? 0 : fields.little_endian(4)};
    if (!is_known(coding, header.pixel_bits)) {
        refuse_damaged_picture();
    }
    header.masks = usual_masks(header.pixel_bits);
    if (coding == BmpCoding::masks) {
        fields.take(20);
        header.masks = {fields.little_endian(4), fields.little_endian(4), fields.little_endian(4),
                        info_size >= size_with_alpha_mask ? fields.little_endian(4) : 0};
    } else if (coding != BmpCoding::plain) {
        header.is_run_length_coded = true;
        header.coded_size = fields.little_endian(4);
    }

    const std::string_view before_pixels = file.substr(0, header.pixels_start);
    header.palette = before_pixels.substr(std::min(info_start + info_size, before_pixels.size()));
    header.palette_entry_size = is_oldest ? 3 : 4;
    return header;
}

std::string_view BmpHeader::pixels_in(std::string_view file) const {
    ByteReader reader(file);
    reader.take(pixels_start);
    if (!is_run_length_coded) {
        return reader.take(row_size() * height);
    }
    return coded_size == 0 ? reader.rest() : reader.take(coded_size);
}

Pixels decode_bmp(std::string_view file) {
    const BmpHeader header = BmpHeader::of(file);
    return BmpDecoder(header).decode(ByteReader(header.pixels_in(file)));
}

} // namespace puzzlebox::graphics
