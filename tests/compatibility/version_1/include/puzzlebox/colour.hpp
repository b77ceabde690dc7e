#pragma once

#include <puzzlebox/abi/canvas.h>

#include <cmath>
#include <cstdint>

namespace puzzlebox {

/// sRGB, each part from 0 to 1.
struct Colour {
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 1;

    /// From 0xRRGGBB.
    static constexpr Colour hex(std::uint32_t rgb) {
        return {((rgb >> 16U) & 0xFFU) / 255.0, ((rgb >> 8U) & 0xFFU) / 255.0,
                (rgb & 0xFFU) / 255.0};
    }

    constexpr Colour faded(double opacity) const { return {red, green, blue, alpha * opacity}; }

    bool operator==(const Colour&) const = default;
};

inline constexpr Colour black = Colour::hex(0x000000);
inline constexpr Colour white = Colour::hex(0xFFFFFF);

constexpr Colour mix(Colour from, Colour to, double amount) {
    return {std::lerp(from.red, to.red, amount), std::lerp(from.green, to.green, amount),
            std::lerp(from.blue, to.blue, amount), std::lerp(from.alpha, to.alpha, amount)};
}

/// Theme colours, by what they are for.
enum class Role {
    background = PB_COLOUR_BACKGROUND, ///< Behind the board.
    surface = PB_COLOUR_SURFACE,       ///< Cards, panels and raised cells.
    board = PB_COLOUR_BOARD,           ///< The tray that pieces lie in.
    line = PB_COLOUR_LINE,
    ink = PB_COLOUR_INK,
    muted_ink = PB_COLOUR_MUTED_INK,
    accent = PB_COLOUR_ACCENT, ///< Cursors and selections.
    on_accent = PB_COLOUR_ON_ACCENT,
    piece = PB_COLOUR_PIECE,
    on_piece = PB_COLOUR_ON_PIECE, ///< Readable on `piece` and on `success`.
    success = PB_COLOUR_SUCCESS,
    hint = PB_COLOUR_HINT,
    error = PB_COLOUR_ERROR,
};

} // namespace puzzlebox
