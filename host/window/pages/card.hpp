#pragma once

#include "core/system/jobs.hpp"
#include "graphics/surface.hpp"
#include "window/widgets/buttons.hpp"

#include <optional>

namespace puzzlebox::window {

/// A native button whose face shows a picture and two lines of text.
class Card : public wxButton {
public:
    enum class Shape { tall, wide };

    /// Starts to fetch a square picture of at least so many pixels, in the current theme.
    using Painter = std::function<core::Job(
        int side, const std::function<void(graphics::Surface)>& on_arrival)>;

    Card(wxWindow* parent, Shape shape, std::string title, std::string subtitle, Painter painter,
         std::function<void()> on_click);

    /// Moves the card, and redraws its face if the size is new.
    void place(const wxRect& rect);

    /// In the window's units.
    int height_for(int width) const;

private:
    void fetch_picture(int side);
    void draw_face();

    Shape shape_;
    std::string title_;
    std::string subtitle_;
    Painter painter_;
    wxSize face_size_;
    std::optional<graphics::Surface> picture_;
    int fetched_side_ = 0;
    core::Job fetching_;
};

} // namespace puzzlebox::window
