#pragma once

#include <wx/stattext.h>

#include <string>
#include <string_view>

namespace puzzlebox::window {

enum class TextLook { title, heading, strong, figure, body, muted, caption, error };

wxFont font_of(TextLook look);

/// For a window that paints itself, where wxWidgets would ask the system for a font at each paint.
void settle_font(wxWindow& window);

class Label : public wxStaticText {
public:
    /// With a `wrap_width`, in device-independent pixels, long text takes several lines.
    Label(wxWindow* parent, TextLook look, std::string_view text = {}, int wrap_width = 0);

    /// An empty label takes no room. Returns whether that or the text has changed.
    bool set_text(std::string_view text);

    /// Takes effect at once.
    void set_wrap_width(int width);

    /// Makes the font smaller than its look's if that is what it takes to fit the width.
    void shrink_to(int width);

protected:
    /// GTK would measure a new label before its font has taken effect, and Windows too tightly.
    wxSize DoGetBestClientSize() const override;

private:
    void show_text();

    TextLook look_;
    std::string text_;
    int wrap_width_;
};

} // namespace puzzlebox::window
