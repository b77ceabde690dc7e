#include "core/plugins/plugin_files.hpp"
#include "core/plugins/plugin_watch.hpp"
#include "host/play/fixture.hpp"

#include <puzzlebox/utility/files.hpp>

#include <fmt/format.h>
#include <uv.h>

namespace puzzlebox::testing {

namespace {

class Reloading : public ::testing::Test {
protected:
    /// Each in a folder of its own, as an update is, since Windows cannot replace what is loaded.
    core::Game build(const std::string& library, const std::string& id = "test.race") {
        const std::string file = plugin_file(fmt::format("plugins/game@{}/game", ++builds_));
        return host.game(host.user.file(file, read_file(test_plugin(library), largest_file)), id);
    }

    static Snapshot reload(PlayDriver& view, const core::Game& game) {
        EXPECT_TRUE(view.play().reload(game));
        return view.send(intent::Refresh{});
    }

    TestHost host;

private:
    int builds_ = 0;
};

TEST_F(Reloading, TheSamePositionGoesOnInTheNewCode) {
    const core::Game first = build("race");
    PlayDriver view(host, first, {.position = "20", .moves = {"1", "1", "1"}, .played = 2});
    EXPECT_FALSE(view.play().reload(first));
    const Snapshot after = reload(view, build("stricter_race"));
    EXPECT_EQ(after.status.title, "Stricter Race");
    EXPECT_EQ(after.description, "2");
    EXPECT_EQ(view.send(intent::Redo{}).description, "3");
}

TEST_F(Reloading, ALibraryWithAManifestCanBeReplacedWhileItRuns) {
    const auto link = [this](const std::string& library) {
        return host.game(
            host.user.file(plugin_file("game"), read_file(test_plugin(library), largest_file)),
            "test.race");
    };
    host.user.file("game.json", R"({"needs": []})");
    PlayDriver view(host, link("race"), {.position = "20", .moves = {"1"}, .played = 1});
    EXPECT_EQ(reload(view, link("stricter_race")).status.title, "Stricter Race");
}

TEST_F(Reloading, BuildsOfOneSizeWithinOneSecondAreToldApart) {
    const std::string library = host.user.file(plugin_file("game"), "code");
    const auto fingerprint_at = [&library](double seconds) {
        uv_fs_t request;
        EXPECT_EQ(uv_fs_utime(nullptr, &request, library.c_str(), seconds, seconds, nullptr), 0);
        uv_fs_req_cleanup(&request);
        return core::fingerprint_of(path_from_utf8(library));
    };
    const std::string first = fingerprint_at(1'000'000'000.25);
    EXPECT_NE(fingerprint_at(1'000'000'000.75), first);
    EXPECT_EQ(fingerprint_at(1'000'000'000.25), first);
}

TEST_F(Reloading, ARefusedMoveIsNamedAndComesBackWithABuildThatAcceptsIt) {
    const std::vector<std::string> moves{"1", "2", "1"};
    PlayDriver view(host, build("race"), {.position = "20", .moves = moves, .played = 3},
                    in_window);
    const Snapshot refused = reload(view, build("stricter_race"));
    EXPECT_THAT(refused.notice, HasSubstr(R"(Move 2 of this game, "2", is refused: Add only 1.)"));
    EXPECT_EQ(refused.status.progress, "1");
    EXPECT_EQ(view.flush(), "");
    EXPECT_EQ(core::Store(host.store.file()).load(refused.save_id).record.moves, moves);

    const Snapshot accepted = reload(view, build("race"));
    EXPECT_EQ(accepted.status.progress, "4");
    EXPECT_EQ(accepted.notice, "");
}

TEST_F(Reloading, ARefusedStartFailsThePositionUntilTheNextBuild) {
    PlayDriver view(host, build("race"), {.position = "500", .moves = {"1"}, .played = 1});
    EXPECT_THAT(reload(view, build("stricter_race")).failure, HasSubstr("The target is too far."));
    EXPECT_EQ(reload(view, build("race")).description, "1");
}

TEST_F(Reloading, ANewBuildEndsAStall) {
    PlayDriver view(host, build("faulty", "test.faulty"), {.position = "0"}, in_window);
    set_fault(host.user, "once-hang-apply");
    view.play().send(intent::Move{"1"});
    ASSERT_TRUE(eventually([this] { return std::filesystem::exists(host.user / "hanging.txt"); }));
    view.pass_until([](const Snapshot& now) { return !now.stall.empty(); }, 2s);
    reload(view, build("faulty", "test.faulty"));
    EXPECT_EQ(view.press(key::space).status.progress, "1");
}

TEST_F(Reloading, TheWatchNoticesAPluginItsManifestAndTheUsersChoices) {
    std::atomic<int> changes = 0;
    const core::PluginWatch watch({{host.user / "plugins"}, host.runners.settings().folders},
                                  [&changes] { ++changes; });
    for (const std::string& file : {plugin_file("plugins/a"), std::string("plugins/a.json"),
                                    std::string("confined-plugins.txt")}) {
        const int before = changes;
        host.user.file(file, "x");
        EXPECT_TRUE(eventually([&] { return changes > before; })) << file;
    }
}

} // namespace

} // namespace puzzlebox::testing
