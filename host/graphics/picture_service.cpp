#include "graphics/picture_service.hpp"

#include "graphics/picture_codec.hpp"
#include "graphics/picture_header.hpp"

#include <puzzlebox/bridge/callee.hpp>

#include <atomic>

namespace puzzlebox::graphics {

namespace {

constexpr int smallest_level = 64;

std::atomic<std::uint64_t> pictures_made = 0;

pb_result decode(pb_text bytes, std::int32_t longest_side, const pb_picture** created,
                 const pb_call* call) {
    return bridge::guard(call, [&] {
        *created = new HostedPicture(decode_picture(bridge::view_of(bytes), longest_side));
    });
}

pb_result create(const pb_picture* foreign, const pb_picture** created, const pb_call* call) {
    return bridge::guard(call, [&] {
        const pb_picture source = bridge::padded(foreign);
        const std::int64_t count = std::int64_t{source.width} * source.height;
        if (source.width <= 0 || count <= 0 || count > most_pixels || source.pixels == nullptr) {
            throw Rejected("A picture needs from one pixel to 100 megapixels.");
        }
        *created = new HostedPicture(
            {source.width, source.height, {source.pixels, source.pixels + 4 * count}});
    });
}

pb_result encode(const pb_picture* picture, std::int32_t format, const pb_call* call) {
    return bridge::guard(call, [&] {
        const auto& hosted = *static_cast<const HostedPicture*>(picture);
        bridge::answer(call, format == PB_PICTURE_JPEG ? encode_jpeg(hosted.source())
                                                       : hosted.surface_for(1).png());
    });
}

void release(const pb_picture* picture) {
    delete static_cast<const HostedPicture*>(picture);
}

} // namespace

HostedPicture::HostedPicture(Pixels source)
    : pb_picture{sizeof(pb_picture), source.width, source.height, nullptr},
      serial_(++pictures_made), source_(std::move(source)), levels_{Surface(source_)} {
    pixels = source_.bytes.data();
    while (std::min(levels_.back().width(), levels_.back().height()) >= 2 * smallest_level) {
        const Surface& last = levels_.back();
        levels_.push_back(last.scaled(last.width() / 2, last.height() / 2));
    }
}

const Surface& HostedPicture::surface_for(double scale) const {
    std::size_t level = 0;
    while (level + 1 < levels_.size() && levels_[level + 1].width() >= scale * width) {
        ++level;
    }
    return levels_[level];
}

const pb_picture_table* picture_service() {
    static constexpr pb_picture_table table{sizeof(pb_picture_table), decode, create, encode,
                                            release};
    return &table;
}

} // namespace puzzlebox::graphics
