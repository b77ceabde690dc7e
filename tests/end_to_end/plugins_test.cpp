#include "core/storage/store.hpp"
#include "end_to_end/desktop.hpp"
#include "support/expectations.hpp"
#include "support/test_host.hpp"

#include <puzzlebox/utility/files.hpp>

namespace puzzlebox::testing {
namespace {

TEST(Plugins, ThePageInstallsDisablesAndRescansAndASaveOutlivesItsPlugin) {
    const Sandbox user;
    user.file("race.so", read_file(test_plugin("race"), largest_file));
    const Window window(user, {"puzzlebox"});
    window.click("Plugins");
    window.click("Install…");
    window.choose_file("Install a Plugin", "race.so");
    EXPECT_TRUE(window.shows("native code"));
    window.click("Install");
    ASSERT_TRUE(window.shows("race.so is installed."));
    ASSERT_EQ(user.puzzle({"play", "test.race:9"}, "2\n").status, 0);

    window.click("Race");
    window.click("Disable");
    ASSERT_TRUE(window.shows("race.so is disabled."));
    EXPECT_THAT(user.puzzle({"list"}).output, Not(HasSubstr("test.race")));
    window.click("‹ Games");
    EXPECT_THAT(window.find("Continue Race").description, HasSubstr("Plugin missing"));
    window.click("Continue Race");
    EXPECT_TRUE(window.shows("race.so is disabled"));
    window.click("OK");

    user.install(test_plugin("newer_abi"));
    window.click("Plugins");
    window.click("Disabled");
    window.click("Enable");
    ASSERT_TRUE(window.shows("race.so is enabled."));
    EXPECT_TRUE(window.shows("ABI version 99"));
    window.click("‹ Games");
    window.click("Continue Race");
    EXPECT_TRUE(window.shows("Total 2"));
}

class FaultyPlugin : public ::testing::Test {
protected:
    FaultyPlugin() { user.install(test_plugin("faulty")); }

    Sandbox user;
};

TEST_F(FaultyPlugin, APositionThatCrashesIsShownAsFailedAndUndoGoesOn) {
    set_fault(user, "crash-draw3");
    const Window window(user, {"puzzlebox", "test.faulty:0"});
    ASSERT_TRUE(window.shows("Count 0"));
    Window::press({"space", "space", "space"});
    EXPECT_TRUE(window.shows("This position cannot be"));
    EXPECT_TRUE(window.shows("(draw)"));
    window.click("Undo");
    EXPECT_TRUE(window.shows("Count 2"));
    EXPECT_EQ(core::Store(user / "puzzlebox.sqlite").load(1).record.moves.size(), 3U);
}

TEST_F(FaultyPlugin, AMoveThatHangsOffersWaitAndStop) {
    user.environment["PUZZLEBOX_PATIENCE"] = "2";
    const Window window(user, {"puzzlebox", "test.faulty:0"});
    ASSERT_TRUE(window.shows("Count 0"));
    set_fault(user, "once-hang-apply2");
    Window::press({"space", "space"});
    ASSERT_TRUE(window.shows("(apply)"));
    window.find("Wait");
    window.click("Stop");
    ASSERT_TRUE(window.shows("Something went wrong"));
    Window::press({"space"});
    EXPECT_TRUE(window.shows("Count 2"));
}

TEST_F(FaultyPlugin, AComputerPlayerThatCrashesWaitsToBeAskedAgain) {
    set_fault(user, "once-crash-choose");
    const Window window(user, {"puzzlebox", "test.faulty:0v"});
    ASSERT_TRUE(window.shows("Count 0"));
    Window::press({"space"});
    window.click("Let the computer move");
    EXPECT_TRUE(window.shows("Count 2"));
}

TEST_F(FaultyPlugin, OneThatCrashesWhileDrawingItsCardHarmsNoOtherGame) {
    set_fault(user, "crash-draw");
    const Window window(user, {"puzzlebox"});
    EXPECT_TRUE(window.shows("The plugin Faulty crashed (Aborted) while drawing (draw)."));
    window.click("Sliding Tiles");
    window.find("Goal");
}

TEST_F(FaultyPlugin, ASecondStartRequestDoesNotReplaceTheFirst) {
    const Window window(user, {"puzzlebox"});
    window.find("Sliding Tiles");
    set_fault(user, "wait-create");
    window.click("Faulty");
    ASSERT_TRUE(window.shows("Dawdling"));
    window.click("Sliding Tiles");
    window.find("Goal");
    set_fault(user, "");
    EXPECT_TRUE(window.shows("Faulty is ready, under Saved games."));
    EXPECT_TRUE(window.has("Goal"));
    EXPECT_EQ(core::Store(user / "puzzlebox.sqlite").count(), 2U);
}

TEST(Plugins, EachBundledGameGoesOnAfterItsRunnerIsKilled) {
    for (const auto& [game, key] : std::vector<Pair>{{"sliding:3x3:8,1,7,5,2,4,3,0,6", "Down"},
                                                     {"connect4:7x6", "4"},
                                                     {"picture", "r"},
                                                     {"mosaic", "space"}}) {
        const Sandbox user;
        Window window(user, {"puzzlebox", game});
        window.find("TIME");
        const auto played = [&user] {
            return core::Store(user / "puzzlebox.sqlite").summaries().at(0).played;
        };
        Window::press({"Up", key});
        window.find("Undo");
        const std::size_t before = played();
        std::ranges::for_each(living_children_of(window.process().id()), kill_process);
        Window::press({key});
        EXPECT_TRUE(window.shows("(Killed)")) << game;
        EXPECT_TRUE(eventually([&] { return played() == before + 1; })) << game;
    }
}

} // namespace
} // namespace puzzlebox::testing
