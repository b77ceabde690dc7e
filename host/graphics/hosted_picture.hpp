#pragma once

#include "graphics/surface.hpp"

#include <puzzlebox/abi/picture.h>

#include <vector>

namespace puzzlebox::graphics {

/// What every pb_picture that a plugin holds really is.
class HostedPicture : public pb_picture {
public:
    explicit HostedPicture(Pixels source);
    HostedPicture(const HostedPicture&) = delete;
    HostedPicture& operator=(const HostedPicture&) = delete;

    const Pixels& source() const { return source_; }

    /// Unlike its address, never that of an earlier picture.
    std::uint64_t serial() const { return serial_; }

    /// The smallest prepared copy that has at least `scale` times the picture's pixels a side.
    /// Shrinking by less than half looks good with Cairo's quick filter.
    const Surface& surface_for(double scale) const;

private:
    std::uint64_t serial_;
    Pixels source_;
    std::vector<Surface> levels_; ///< Each half the size of the one before.
};

} // namespace puzzlebox::graphics
