#include "core/sources/game_ids.hpp"
#include "core/storage/game_file.hpp"
#include "fuzz/targets.hpp"
#include "graphics/footprints.hpp"
#include "graphics/pictures/picture_codec.hpp"
#include "language/file_text.hpp"
#include "runner/drawings.hpp"
#include "support/loaded_game.hpp"
#include "support/sandbox.hpp"

namespace puzzlebox::fuzz {

namespace {

/// In this process, where the fuzzer can see what they cover.
const std::vector<runner::Game>& bundled_games() {
    static const std::vector<runner::Game> games = [] {
        std::vector<runner::Game> found;
        for (const char* const id :
             {"connect4", "connect4-editor", "mosaic", "mosaic-editor", "picture", "sliding"}) {
            found.push_back(testing::load_game(
                testing::bundled_plugin(std::string(split(id, "-").front())), id));
        }
        return found;
    }();
    return games;
}

const runner::Game& game_named(std::string_view id) {
    const auto game = std::ranges::find(bundled_games(), id, &runner::Game::id);
    if (game == bundled_games().end()) {
        throw Rejected("There is no such game.");
    }
    return *game;
}

/// A position that was accepted can be described and drawn.
void look_at(const runner::Model& model) {
    require(is_utf8(model.describe()) && is_utf8(model.status().title), "a position is UTF-8");
    const graphics::Drawing board = runner::drawing_of(model, View::board);
    const Rect area{0, 0, 200, 200};
    graphics::footprints_of(board, graphics::Placement::fitting(board.extent, area), area,
                            graphics::Theme::light);
}

void replay(const runner::Game& game, const Start& start) {
    look_at(testing::Player(game, start).model);
}

} // namespace

void load_plugins() {
    bundled_games();
}

void game_id(std::string_view bytes) {
    if (const auto id = core::as_game_id(language::text_of(bytes));
        id && std::ranges::count(bundled_games(), id->name, &runner::Game::id) > 0) {
        replay(game_named(id->name), {id->value});
        return;
    }
    for (const runner::Game& game : bundled_games()) {
        if (const auto start = testing::opened_by(game, bytes)) {
            replay(start->game.empty() ? game : game_named(start->game), *start);
            return;
        }
    }
    throw Rejected("No game opens it.");
}

/// A game ID, and then a move a line. A picture puzzle gets a small picture.
void moves(std::string_view bytes) {
    static const std::string picture = testing::test_data("pictures/quarters.png");
    const std::string text = language::text_of(bytes);
    const std::vector<std::string_view> lines = split(text, "\n");
    const std::string_view id = lines.front().substr(0, lines.front().find(':'));
    Start start{.position = std::string(
                    lines.front().substr(std::min(id.size() + 1, lines.front().size())))};
    if (id == "picture") {
        start.assets.push_back({"picture", picture});
    }
    runner::Model model(game_named(id), start);
    for (const std::string_view move : std::span(lines).subspan(1)) {
        const std::string before = model.describe();
        try {
            model.apply(move);
        } catch (const Rejected&) {
            require(model.describe() == before, "a refused move changes nothing");
        }
    }
    look_at(model);
}

void game_file(std::string_view bytes) {
    const core::GameRecord record = core::read_game_file(language::text_of(bytes));
    require(core::read_game_file(core::write_game_file(record)) == record, "a game is read back");
    replay(game_named(record.game), {record.position, record.assets, record.moves});
}

void picture_file(std::string_view bytes) {
    const graphics::Pixels pixels = graphics::decode_picture(bytes, 64);
    require(std::max(pixels.width, pixels.height) <= 64, "a picture is scaled down");
}

} // namespace puzzlebox::fuzz
