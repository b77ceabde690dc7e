#include "window/dialogs/sheet.hpp"

#include "window/widgets/buttons.hpp"
#include "window/widgets/strings.hpp"
#include "window/widgets/theming.hpp"

namespace puzzlebox::window {

Sheet::Sheet(wxWindow* parent, std::string_view title)
    : wxDialog(parent, wxID_ANY, to_wx(title)), column_(new wxBoxSizer(wxVERTICAL)) {
    adopt_theme(*this);
}

void Sheet::add(wxWindow* item, int alignment) {
    column_->Add(item, wxSizerFlags().Align(alignment).Border(wxBOTTOM, FromDIP(12)));
}

std::size_t Sheet::run(const std::vector<std::string_view>& labels) {
    std::size_t chosen = 0;
    auto* const row = new wxBoxSizer(wxHORIZONTAL);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const bool is_last = index + 1 == labels.size();
        wxButton* const button = make_button(this, is_last ? ButtonLook::primary : ButtonLook::soft,
                                             labels[index], [this, &chosen, index] {
                                                 chosen = index;
                                                 EndModal(wxID_CANCEL);
                                             });
        row->Add(button, wxSizerFlags().Border(wxLEFT, FromDIP(8)));
        if (index == 0) {
            SetEscapeId(button->GetId());
        }
        if (is_last) {
            button->SetDefault();
            button->SetFocus();
        }
    }
    column_->Add(row, wxSizerFlags().Right());
    auto* const frame = new wxBoxSizer(wxVERTICAL);
    frame->Add(column_, wxSizerFlags(1).Expand().Border(wxALL, FromDIP(24)));
    SetSizerAndFit(frame);
    SetLayoutAdaptationMode(wxDIALOG_ADAPTATION_MODE_ENABLED);
    CentreOnParent();
    ShowModal();
    return chosen;
}

} // namespace puzzlebox::window
