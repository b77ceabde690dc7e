#pragma once

#include "window/launcher.hpp"
#include "window/pages/card.hpp"
#include "window/pages/page.hpp"
#include "window/widgets/buttons.hpp"
#include "window/widgets/label.hpp"

#include <wx/scrolwin.h>
#include <wx/timer.h>

namespace puzzlebox::window {

/// A card for each game, and one for each of the latest games in progress. Cards fill in
/// as the plugins and the store answer.
class StartPage : public Page {
public:
    StartPage(wxWindow* parent, Services& services, Launcher& launcher, WorkStrip& strip,
              Navigation navigation);

    std::string title() const override { return ""; }
    void take_focus() override;
    void follow_catalogue() override;

private:
    void drop_changed_games();
    void add_some_games();
    Card* make_card(const core::Game& game);
    void show_saves();
    void warn(const std::string& warning = {});
    void add_save(const core::SaveSummary& save);
    void lay_out();

    /// Places cards in rows, starting at the top of `band`. Returns the y below them.
    int place_cards(const std::vector<Card*>& cards, const wxRect& band, int narrowest,
                    int most_columns);

    Services* services_;
    Launcher* launcher_;
    WorkStrip* strip_;
    Navigation navigation_;
    wxScrolledWindow* sheet_;
    Label* warning_;
    Label* games_heading_;
    Label* saves_heading_;
    std::vector<std::string> warnings_; ///< Besides those that follow from the catalogue.
    std::vector<core::Game> games_;     ///< Those that have cards, by name.
    std::vector<Card*> game_cards_;
    std::vector<core::SaveSummary> saves_;
    std::vector<Card*> save_cards_;
    std::vector<wxButton*> delete_buttons_;
    core::Job reading_;
    wxTimer more_cards_;
};

} // namespace puzzlebox::window
