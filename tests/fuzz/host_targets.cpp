#include "core/play/new_game.hpp"
#include "core/play/session.hpp"
#include "core/plugins/loader.hpp"
#include "core/storage/game_file.hpp"
#include "fuzz/targets.hpp"
#include "graphics/footprints.hpp"
#include "graphics/pictures/picture_codec.hpp"
#include "graphics/pictures/picture_header.hpp"
#include "graphics/pictures/picture_service.hpp"
#include "support/sandbox.hpp"

#include <puzzlebox/utility/encoding.hpp>

namespace puzzlebox::fuzz {

namespace {

const core::Catalogue& bundled_games() {
    static const core::Catalogue catalogue = [] {
        core::Catalogue found;
        for (const char* const plugin : {"sliding", "connect4", "picture", "mosaic"}) {
            const std::string file = testing::bundled_plugin(plugin);
            for (core::Game& game : core::load_plugin(file, graphics::picture_service())) {
                found.add(std::move(game));
            }
        }
        return found;
    }();
    return catalogue;
}

/// A position that was accepted can be described and drawn.
void look_at(const core::Model& model) {
    require(is_utf8(model.describe()) && is_utf8(model.status().title), "a position is UTF-8");
    const graphics::Drawing board = graphics::drawing_of(model, View::board);
    const Rect area{0, 0, 200, 200};
    graphics::footprints_of(board, graphics::Placement::fitting(board.extent, area), area,
                            graphics::Theme::light);
}

void replay(const core::GameRecord& record) {
    look_at(core::Session(bundled_games().require(record.game), record).model());
}

} // namespace

void load_plugins() {
    bundled_games();
}

void game_id(std::string_view bytes) {
    replay(core::open_data(bundled_games(), "", bytes).record);
}

/// A game ID, and then a move a line. A picture puzzle gets a small picture.
void moves(std::string_view bytes) {
    static const std::string picture = testing::test_data("pictures/quarters.png");
    const std::string text = decode_text(bytes);
    const std::vector<std::string_view> lines = split(text, "\n");
    const std::string_view id = lines.front().substr(0, lines.front().find(':'));
    Start start{.position = std::string(
                    lines.front().substr(std::min(id.size() + 1, lines.front().size())))};
    if (id == "picture") {
        start.assets.push_back({"picture", picture});
    }
    core::Model model(bundled_games().require(id), start);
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
    const core::GameRecord record = core::read_game_file(bytes);
    require(core::read_game_file(core::write_game_file(record)) == record, "a game is read back");
    replay(record);
}

/// A large picture would only slow the search down.
void picture_file(std::string_view bytes) {
    const graphics::PictureHeader header = graphics::inspect_picture(bytes);
    require(header.width > 0 && header.height > 0 &&
                header.width * header.height <= graphics::most_pixels,
            "a picture is within the limit");
    if (header.width * header.height <= 100'000) {
        const graphics::Pixels pixels = graphics::decode_picture(bytes, 64);
        require(std::max(pixels.width, pixels.height) <= 64, "a picture is scaled down");
    }
}

} // namespace puzzlebox::fuzz
