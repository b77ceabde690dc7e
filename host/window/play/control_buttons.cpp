#include "window/play/control_buttons.hpp"

#include "window/widgets/theming.hpp"

#include <wx/sizer.h>

#include <algorithm>

namespace puzzlebox::window {

namespace {

bool same_button(const Control& one, const Control& other) {
    return one.id == other.id && one.label == other.label && one.toggle == other.toggle;
}

} // namespace

ControlButtons::ControlButtons(wxWindow* parent, int width, Listener on_use)
    : wxPanel(parent), width_(width), on_use_(std::move(on_use)) {
    set_background(*this, Role::surface);
    Hide();
}

bool ControlButtons::show(const std::vector<Control>& controls) {
    const bool changed = !std::ranges::equal(controls, controls_, same_button);
    controls_ = controls;
    if (changed) {
        rebuild();
    }
    for (std::size_t index = 0; index < controls.size(); ++index) {
        if (auto* const toggle = dynamic_cast<wxToggleButton*>(buttons_[index])) {
            toggle->SetValue(controls[index].on);
        }
    }
    return changed;
}

void ControlButtons::rebuild() {
    // One of the buttons may be in the middle of reporting its click.
    for (wxAnyButton* const button : std::exchange(buttons_, {})) {
        button->Hide();
        CallAfter([button] { button->Destroy(); });
    }
    const int gap = FromDIP(6);
    auto* const column = new wxBoxSizer(wxVERTICAL);
    wxSizer* row = nullptr;
    int widest = 0;
    for (const Control& control : controls_) {
        wxAnyButton* const button = buttons_.emplace_back(make(control));
        widest = std::max(widest, button->GetMinSize().x);
        const int neighbours = row != nullptr ? static_cast<int>(row->GetItemCount()) : 0;
        if (row == nullptr || neighbours * (widest + gap) + widest > FromDIP(width_)) {
            row = new wxBoxSizer(wxHORIZONTAL);
            column->Add(row, 0, wxEXPAND | wxTOP, column->IsEmpty() ? 0 : gap);
            widest = button->GetMinSize().x;
        }
        row->Add(button, 1, wxLEFT, row->IsEmpty() ? 0 : gap);
    }
    SetSizer(column);
    InvalidateBestSize();
    Show(!controls_.empty());
    Layout();
}

wxAnyButton* ControlButtons::make(const Control& control) {
    const auto use = [this, control](bool on) { on_use_(control, on); };
    if (control.toggle) {
        return make_toggle(this, ButtonLook::soft, control.label, use);
    }
    return make_button(this, ButtonLook::soft, control.label, [use] { use(true); });
}

} // namespace puzzlebox::window
