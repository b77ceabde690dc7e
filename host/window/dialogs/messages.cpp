#include "window/dialogs/messages.hpp"

#include "window/icon.hpp"
#include "window/widgets/buttons.hpp"
#include "window/widgets/key_table.hpp"
#include "window/widgets/label.hpp"
#include "window/widgets/picture_box.hpp"
#include "window/widgets/strings.hpp"
#include "window/widgets/theming.hpp"

#include <fmt/format.h>
#include <wx/dialog.h>
#include <wx/msgdlg.h>
#include <wx/sizer.h>

namespace puzzlebox::window {

namespace {

constexpr int rules_width = 520;

/// A column of things to read, with buttons under them.
class Sheet : public wxDialog {
public:
    Sheet(wxWindow* parent, std::string_view title)
        : wxDialog(parent, wxID_ANY, to_wx(title)), column_(new wxBoxSizer(wxVERTICAL)) {
        adopt_theme(*this);
    }

    void add(wxWindow* item, int alignment = wxALIGN_LEFT) {
        column_->Add(item, wxSizerFlags().Align(alignment).Border(wxBOTTOM, FromDIP(12)));
    }

    /// Returns the index of the button that was chosen. The last is the default, and Escape means
    /// the first.
    std::size_t run(const std::vector<std::string_view>& labels = {"Close"}) {
        std::size_t chosen = 0;
        auto* const row = new wxBoxSizer(wxHORIZONTAL);
        for (std::size_t index = 0; index < labels.size(); ++index) {
            const bool is_last = index + 1 == labels.size();
            wxButton* const button =
                make_button(this, is_last ? ButtonLook::primary : ButtonLook::soft, labels[index],
                            [this, &chosen, index] {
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

private:
    wxBoxSizer* column_;
};

} // namespace

void show_error(wxWindow* parent, std::string_view headline, std::string_view reason) {
    wxMessageDialog dialog(parent, to_wx(headline), "Puzzlebox", wxOK | wxICON_ERROR);
    dialog.SetExtendedMessage(to_wx(reason));
    dialog.ShowModal();
}

bool confirm(wxWindow* parent, std::string_view question, std::string_view consequence,
             std::string_view verb) {
    wxMessageDialog dialog(parent, to_wx(question), "Puzzlebox",
                           wxOK | wxCANCEL | wxCANCEL_DEFAULT | wxICON_WARNING);
    dialog.SetExtendedMessage(to_wx(consequence));
    dialog.SetOKLabel(to_label(verb));
    return dialog.ShowModal() == wxID_OK;
}

Unsaved ask_about_unsaved(wxWindow* parent, std::string_view reason) {
    Sheet sheet(parent, "Puzzlebox");
    sheet.add(
        new Label(&sheet, TextLook::heading, "Leaving this game would lose moves", rules_width));
    sheet.add(new Label(&sheet, TextLook::body,
                        fmt::format("{} Puzzlebox keeps trying while the game is open. To be safe, "
                                    "save it to a file elsewhere.",
                                    reason),
                        rules_width));
    constexpr std::array choices{Unsaved::stay, Unsaved::leave, Unsaved::try_again,
                                 Unsaved::save_as};
    return choices.at(sheet.run({"Keep playing", "Leave without saving", "Try again", "Save As…"}));
}

void show_rules(wxWindow* parent, const GameInfo& game) {
    Sheet sheet(parent, "Rules");
    sheet.add(new Label(&sheet, TextLook::title, game.name, rules_width));
    sheet.add(new Label(&sheet, TextLook::body, game.rules, rules_width));
    sheet.add(make_key_table(&sheet, Role::background, game.keys, rules_width));
    const std::string credit = game.author.empty() ? "" : " · " + game.author;
    sheet.add(new Label(&sheet, TextLook::caption,
                        fmt::format("Version {}{}", game.version, credit), rules_width));
    sheet.run();
}

void show_about(wxWindow* parent) {
    Sheet sheet(parent, "About Puzzlebox");
    auto* const icon = new PictureBox(&sheet, 96, "The Puzzlebox icon");
    icon->set_painter(
        [](int side) { return graphics::render(icon_drawing(), side, side, current_theme()); });
    sheet.add(icon, wxALIGN_CENTRE_HORIZONTAL);
    const auto add_line = [&sheet](TextLook look, std::string_view text) {
        sheet.add(new Label(&sheet, look, text), wxALIGN_CENTRE_HORIZONTAL);
    };
    add_line(TextLook::title, "Puzzlebox");
    add_line(TextLook::muted, "Version " PUZZLEBOX_VERSION);
    add_line(TextLook::body, "A box of puzzle games, with room for your own.");
    add_line(TextLook::caption, "© 2026 The Puzzlebox developers. Free under the MIT licence.");
    sheet.run();
}

} // namespace puzzlebox::window
