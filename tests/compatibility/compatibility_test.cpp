#include "core/play/session.hpp"
#include "core/storage/game_file.hpp"
#include "support/expectations.hpp"
#include "support/loaded_game.hpp"
#include "support/sandbox.hpp"

#include <puzzlebox/utility/files.hpp>

namespace puzzlebox::testing {
namespace {

std::string version_1_file(const std::string& name) {
    return read_file(std::filesystem::path(VERSION_1) / name, mebibyte);
}

TEST(Version1, APluginBuiltAgainstItsHeadersPlays) {
    Player player(load_game(test_plugin("released_2048"), "example.2048"), {.position = "7"});
    for (int round = 0; round < 1000 && player.model.status().outcome == Outcome::playing;
         ++round) {
        for (const char32_t arrow : {key::left, key::down, key::right, key::up}) {
            player.press(arrow);
        }
    }
    EXPECT_EQ(player.model.status().headline, "No move is left.");
    EXPECT_GT(parse_integer(player.fact("Score")), 100);
}

struct Fixture {
    std::string game;
    std::string plugin;
    std::string progress; ///< With the last move undone, as it was saved.
    std::string redone;
};

const std::vector<Fixture> fixtures{{"sliding", "sliding", "6 of 8", "7 of 8"},
                                    {"connect4", "connect4", "2 stones", "3 stones"},
                                    {"picture", "picture", "2 of 4", "3 of 4"},
                                    {"mosaic", "mosaic", "11%", "77%"},
                                    {"mosaic-editor", "mosaic", "0 clues", "9 clues"}};

void expect_whole(const Fixture& fixture, const core::GameRecord& record) {
    core::Session session(load_game(bundled_plugin(fixture.plugin), fixture.game), record);
    EXPECT_EQ(session.status().progress, fixture.progress);
    session.redo();
    EXPECT_EQ(session.status().progress, fixture.redone);
}

TEST(Version1, TheFileOfEachGameOpensWhole) {
    for (const Fixture& fixture : fixtures) {
        expect_whole(fixture, core::read_game_file(version_1_file(fixture.game + ".puzzlebox")));
    }
}

TEST(Version1, TheStoreOpensWhole) {
    const Sandbox user;
    user.file("store", version_1_file("store.sqlite"));
    core::Store store(user / "store");
    core::SaveId id = 0;
    for (const Fixture& fixture : fixtures) {
        expect_whole(fixture, store.load(++id).record);
        EXPECT_TRUE(graphics::Surface::from_png(store.thumbnails(id).back()));
    }
    const core::Statistics statistics = store.statistics("sliding", "Sliding 2×2, opened");
    EXPECT_EQ(statistics.won, 1);
    EXPECT_EQ(statistics.fewest_moves, 1);
}

} // namespace
} // namespace puzzlebox::testing
