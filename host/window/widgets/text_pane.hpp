#pragma once

#include <wx/textctrl.h>

#include <string>

namespace puzzlebox::window {

/// Lines to read and copy, in a font of fixed width.
class TextPane : public wxTextCtrl {
public:
    enum class Follows { start, end };

    /// `size` is its least, in device-independent pixels.
    TextPane(wxWindow* parent, std::string_view name, wxSize size, Follows follows);

    /// It may be a stranger's. The same text again keeps the selection.
    void set_text(std::string_view text);

private:
    Follows follows_;
    std::string text_;
};

} // namespace puzzlebox::window
