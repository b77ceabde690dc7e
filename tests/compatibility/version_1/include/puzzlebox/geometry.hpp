// Points and rectangles in board units, about one to a cell, with y growing downwards.
#pragma once

#include <puzzlebox/utility/grid_size.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace puzzlebox {

struct Point {
    double x = 0;
    double y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }
    double length() const { return std::hypot(x, y); }
    bool operator==(const Point&) const = default;
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static constexpr Rect around(Point centre, double width, double height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    constexpr double right() const { return x + width; }
    constexpr double bottom() const { return y + height; }
    constexpr Point origin() const { return {x, y}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }

    constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    /// Smaller by `margin` on every side; larger if it is negative.
    constexpr Rect inset(double margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }

    constexpr Rect moved(Point offset) const { return {x + offset.x, y + offset.y, width, height}; }

    bool operator==(const Rect&) const = default;
};

/// Where the cells of a board lie. Renderer and input handler share one, so they cannot disagree.
/// Cells are numbered row by row from 0.
struct Grid {
    GridSize size;
    double margin = 0;
    Point cell_size{1, 1};

    constexpr Point extent() const {
        return {size.width * cell_size.x + 2 * margin, size.height * cell_size.y + 2 * margin};
    }

    /// The cells and the margin around them.
    constexpr Rect bounds() const { return {0, 0, extent().x, extent().y}; }

    constexpr Rect cell(int column, int row) const {
        return {margin + column * cell_size.x, margin + row * cell_size.y, cell_size.x,
                cell_size.y};
    }

    constexpr Rect cell(int index) const { return cell(index % size.width, index / size.width); }

    constexpr std::optional<int> cell_at(Point point) const {
        if (!bounds().inset(margin).contains(point)) {
            return std::nullopt;
        }
        const int column = static_cast<int>((point.x - margin) / cell_size.x);
        const int row = static_cast<int>((point.y - margin) / cell_size.y);
        return std::min(row, size.height - 1) * size.width + std::min(column, size.width - 1);
    }
};

constexpr Point mix(Point from, Point to, double amount) {
    return from + (to - from) * amount;
}

/// Quick at first, then settling. Like the other easings it maps 0..1 to 0..1, clamping first.
constexpr double ease_out(double time) {
    const double remaining = 1 - std::clamp(time, 0.0, 1.0);
    return 1 - remaining * remaining * remaining;
}

constexpr double ease_in_out(double time) {
    const double clamped = std::clamp(time, 0.0, 1.0);
    return clamped * clamped * (3 - 2 * clamped);
}

} // namespace puzzlebox
