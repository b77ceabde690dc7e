#include "window/pages/start_page.hpp"

#include "core/play/wording.hpp"
#include "window/pages/save_list.hpp"
#include "window/widgets/picture_box.hpp"
#include "window/widgets/theming.hpp"
#include "window/widgets/top_bar.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace puzzlebox::window {

namespace {

constexpr std::size_t most_saves_shown = 6;
constexpr std::size_t most_warnings = 5;
constexpr int widest_sheet = 1000;
constexpr int margin = 28;
constexpr int card_gap = 16;
/// So that the window appears, and stays responsive, however many there are.
constexpr int cards_at_a_time = 8;

} // namespace

StartPage::StartPage(wxWindow* parent, Services& services, Launcher& launcher, WorkStrip& strip,
                     Navigation navigation)
    : Page(parent), services_(&services), launcher_(&launcher), strip_(&strip),
      navigation_(std::move(navigation)),
      sheet_(new wxScrolledWindow(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                                  wxVSCROLL | wxTAB_TRAVERSAL)),
      warning_(new Label(sheet_, TextLook::error, "", widest_sheet)),
      games_heading_(new Label(sheet_, TextLook::title, "Choose a game")),
      saves_heading_(new Label(sheet_, TextLook::heading)) {
    set_background(*sheet_, Role::background);
    sheet_->SetScrollRate(0, FromDIP(16));
    native::keep_scroll_bar_in_sight(*sheet_);

    auto* const bar = new TopBar(this, "Puzzlebox", {});
    bar->add_button(ButtonLook::flat, "Open…", "Ctrl+O", navigation_.open_file);
    bar->add_button(ButtonLook::flat, "Saved games", "Ctrl+L", navigation_.saved_games);
    bar->add_button(ButtonLook::flat, "Statistics", "Ctrl+T", navigation_.statistics);
    bar->add_button(ButtonLook::flat, "Plugins", "Ctrl+U", navigation_.plugins);
    auto* const column = new wxBoxSizer(wxVERTICAL);
    column->Add(bar, wxSizerFlags().Expand());
    column->Add(sheet_, wxSizerFlags(1).Expand());
    SetSizer(column);
    sheet_->Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        lay_out();
        event.Skip();
    });

    more_cards_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { add_some_games(); });
    add_some_games();
    const auto read = [](const core::Store& store) {
        return std::pair(store.unfinished(most_saves_shown), store.warning());
    };
    const auto use = [this](const auto& found) {
        saves_ = found.first;
        show_saves();
        warn(found.second);
    };
    reading_ = services.read_store(read, use, [this](const std::string& reason) { warn(reason); });
}

void StartPage::take_focus() {
    game_cards_.empty() ? sheet_->SetFocusIgnoringChildren() : game_cards_.front()->SetFocus();
}

void StartPage::follow_catalogue() {
    if (services_->catalogue.current()->is_complete()) {
        show_saves();
    }
    drop_changed_games();
    add_some_games();
}

void StartPage::drop_changed_games() {
    const auto catalogue = services_->catalogue.current();
    for (auto index = std::ssize(games_) - 1; index >= 0; --index) {
        const auto shown = games_.begin() + index;
        const core::Game* const now = catalogue->find(shown->id());
        if (now != nullptr ? now->build() != shown->build() : catalogue->is_complete()) {
            const auto card = game_cards_.begin() + index;
            if ((*card)->HasFocus()) {
                sheet_->SetFocusIgnoringChildren();
            }
            (*card)->Destroy();
            game_cards_.erase(card);
            games_.erase(shown);
        }
    }
}

void StartPage::add_some_games() {
    const auto name_of = [](const core::Game& game) { return game.info().name; };
    std::vector<core::Game> missing = services_->catalogue.current()->games();
    std::erase_if(missing, [this](const core::Game& game) {
        return !game.info().listed || std::ranges::count(games_, game.id(), &core::Game::id) > 0;
    });
    std::ranges::stable_sort(missing, {}, name_of);
    const bool focus_is_unmoved =
        sheet_->HasFocus() || (!game_cards_.empty() && game_cards_.front()->HasFocus());
    for (const core::Game& game :
         std::span(missing).first(std::min<std::size_t>(missing.size(), cards_at_a_time))) {
        const auto place =
            std::ranges::upper_bound(games_, name_of(game), {}, name_of) - games_.begin();
        Card* const card = make_card(game);
        card->MoveAfterInTabOrder(place == 0 ? static_cast<wxWindow*>(games_heading_)
                                             : game_cards_[static_cast<std::size_t>(place) - 1]);
        games_.insert(games_.begin() + place, game);
        game_cards_.insert(game_cards_.begin() + place, card);
    }
    warn();
    if (focus_is_unmoved && !missing.empty()) {
        take_focus();
    }
    if (missing.size() > cards_at_a_time) {
        more_cards_.StartOnce(30);
    }
}

Card* StartPage::make_card(const core::Game& game) {
    const auto paint = [this, game](int side,
                                    const std::function<void(graphics::Surface)>& on_arrival) {
        const auto work = [services = services_, game, side, on_arrival,
                           theme =
                               theme_to_draw_in()](const core::Worker& worker) -> core::Callback {
            worker.monitor.throw_if_cancelled();
            return [on_arrival, picture = surface_of(services->previews.cover(
                                    game, side, theme, worker.monitor))] { on_arrival(picture); };
        };
        return services_->drawing.start(
            work,
            {.on_failure = [this](const core::JobFailure& failure) { warn(failure.reason); }});
    };
    return new Card(sheet_, Card::Shape::tall, game.info().name, game.info().tagline, paint,
                    [this, game] { launcher_->start(game); });
}

void StartPage::warn(const std::string& warning) {
    if (!warning.empty() && std::ranges::count(warnings_, warning) == 0) {
        warnings_.push_back(warning);
    }
    std::vector<std::string> lines = warnings_;
    const auto catalogue = services_->catalogue.current();
    for (const auto& [file, reason] : catalogue->failures()) {
        lines.push_back(fmt::format("{} is not in use. {}", to_utf8(file.filename()), reason));
    }
    if (catalogue->is_complete() && catalogue->games().empty()) {
        lines.push_back(fmt::format("No games were found. They belong in {}.",
                                    to_utf8(services_->discovery.folders.back())));
    }
    if (const std::size_t count = lines.size(); count > most_warnings) {
        lines.resize(most_warnings - 1);
        lines.push_back(fmt::format("There are {} more; see Plugins.", count - lines.size()));
    }
    warning_->set_text(fmt::to_string(fmt::join(lines, "\n")));
    lay_out();
}

void StartPage::show_saves() {
    for (wxWindow* const old : std::exchange(save_cards_, {})) {
        old->Destroy();
    }
    for (wxWindow* const old : std::exchange(delete_buttons_, {})) {
        old->Destroy();
    }
    for (const core::SaveSummary& save : saves_) {
        add_save(save);
    }
    saves_heading_->set_text(saves_.empty() ? "" : "Continue");
}

void StartPage::add_save(const core::SaveSummary& save) {
    std::string subtitle = state_of(*services_, save);
    if (save.elapsed >= std::chrono::seconds(1)) {
        subtitle += " · " + core::clock_text(save.elapsed);
    }
    const auto paint = [this, save](int side,
                                    const std::function<void(graphics::Surface)>& on_arrival) {
        return fetch_thumbnail(*services_, save, side, on_arrival);
    };
    // Later, because the cards may be made anew while the question is open.
    const auto remove = [this, save] {
        CallAfter([this, save] {
            delete_saves(this, *services_, *strip_, {save}, while_here(navigation_.start_page));
        });
    };
    Card* const card =
        save_cards_.emplace_back(new Card(sheet_, Card::Shape::wide, save.title, subtitle, paint,
                                          [this, id = save.id] { launcher_->resume(id); }));
    card->Bind(wxEVT_KEY_DOWN, [remove](wxKeyEvent& event) {
        event.GetKeyCode() == WXK_DELETE ? remove() : event.Skip();
    });
    wxButton* const button =
        delete_buttons_.emplace_back(make_button(sheet_, ButtonLook::quiet, "×", remove));
    button->SetToolTip("Delete this game");
    native::name_for_screen_readers(*button, "Delete " + save.title);
}

void StartPage::lay_out() {
    const int room = sheet_->GetSize().x;
    const int width = std::min(room - 2 * FromDIP(margin), FromDIP(widest_sheet));
    if (width < FromDIP(200)) {
        return;
    }
    wxRect band((room - width) / 2, FromDIP(margin), width, 0);
    const auto place_label = [&](Label* label) {
        if (label->IsShown()) {
            label->SetSize(
                {sheet_->CalcScrolledPosition(band.GetPosition()), label->GetBestSize()});
            band.y += label->GetBestSize().y + FromDIP(card_gap);
        }
    };
    warning_->set_wrap_width(ToDIP(width));
    place_label(warning_);
    place_label(games_heading_);
    band.y =
        place_cards(game_cards_, band, 148, std::max(4, static_cast<int>(game_cards_.size()))) +
        FromDIP(margin - card_gap);
    place_label(saves_heading_);
    band.y = place_cards(save_cards_, band, 230, 3);
    for (std::size_t index = 0; index < save_cards_.size(); ++index) {
        const wxSize size = delete_buttons_[index]->GetMinSize();
        const wxPoint corner = save_cards_[index]->GetRect().GetTopRight();
        delete_buttons_[index]->SetSize({corner + wxPoint(-size.x - 2, 3), size});
    }
    sheet_->SetVirtualSize(0, band.y);
}

int StartPage::place_cards(const std::vector<Card*>& cards, const wxRect& band, int narrowest,
                           int most_columns) {
    const int spacing = FromDIP(card_gap);
    const int fitting = (band.width + spacing) / (FromDIP(narrowest) + spacing);
    const int columns = std::clamp(fitting, 1, most_columns);
    const int width = (band.width + spacing) / columns - spacing;
    int bottom = band.y;
    for (int index = 0; index < std::ssize(cards); ++index) {
        Card& card = *cards[static_cast<std::size_t>(index)];
        const int height = card.height_for(width);
        const wxPoint corner(band.x + index % columns * (width + spacing),
                             band.y + index / columns * (height + spacing));
        card.place({sheet_->CalcScrolledPosition(corner), wxSize(width, height)});
        bottom = corner.y + height + spacing;
    }
    return bottom;
}

} // namespace puzzlebox::window
