#include "core/play/new_game.hpp"
#include "core/plugins/management.hpp"
#include "graphics/drawing.hpp"
#include "graphics/pictures/picture_service.hpp"
#include "protocol/descriptor_rules.hpp"
#include "protocol/option_values.hpp"
#include "support/expectations.hpp"
#include "support/loaded_game.hpp"
#include "support/sandbox.hpp"

namespace puzzlebox::testing {
namespace {

using namespace core;
namespace fs = std::filesystem;

class Discovering : public ::testing::Test {
protected:
    Catalogue discover() const { return Catalogue(discovery); }

    /// The reason why the one bad plugin failed, once the good one has been seen to work.
    std::string only_failure() const {
        user.install(test_plugin("race"));
        const Catalogue catalogue = discover();
        EXPECT_EQ(create_game(catalogue.require("test.race"), {}, 1).record.position, "10");
        return catalogue.failures().size() == 1 ? catalogue.failures().front().reason : "";
    }

    Sandbox user;
    Discovery discovery{.folders = {user / "plugins", user / "later"},
                        .child_program = program_path("puzzle"),
                        .cache_file = user / "cache/probes",
                        .pictures = graphics::picture_service(),
                        .time_limit = std::chrono::seconds(5)};
};

class UnloadablePlugin : public Discovering, public ::testing::WithParamInterface<Pair> {};

TEST_P(UnloadablePlugin, IsListedWithItsReasonAndHarmsNoOther) {
    user.install(test_plugin(GetParam().name));
    EXPECT_THAT(only_failure(), HasSubstr(GetParam().value));
}

INSTANTIATE_TEST_SUITE_P(, UnloadablePlugin,
                         ::testing::Values(Pair{"no_entry", "puzzlebox_entry is missing"},
                                           Pair{"missing_dependency", "libabsent_library."},
                                           Pair{"newer_abi", "ABI version 99"},
                                           Pair{"crashes", "crashed"}, Pair{"exits", "exited"},
                                           Pair{"hangs", "did not finish in time"},
                                           Pair{"incomplete", "lacks a required function"}),
                         [](const auto& test) { return test.param.name; });

#ifdef __linux__
TEST_F(Discovering, AMissingFunctionIsNamedAtOnce) {
    user.install(test_plugin("missing_symbol"));
    EXPECT_THAT(only_failure(), HasSubstr("function_from_missing_library"));
}
#endif

TEST_F(Discovering, AFileThatIsNoLibraryIsListed) {
    user.file(plugin_file("plugins/notes"), std::string(200, 'x'));
    EXPECT_THAT(only_failure(),
                ::testing::AnyOf("It cannot be loaded: invalid ELF header.",
                                 "It cannot be loaded: it is no library for 64-bit Windows.",
                                 HasSubstr("not a mach-o file")));
}

TEST_F(Discovering, ATruncatedLibraryIsListed) {
    user.file(plugin_file("plugins/cut"),
              read_file(test_plugin("race"), largest_file).substr(0, 20'000));
    EXPECT_THAT(only_failure(),
                ::testing::AnyOf(HasSubstr("crashed"), HasSubstr("cannot be loaded")));
}

TEST_F(Discovering, OfTwoEqualIdsTheEarlierFolderWins) {
    user.file(plugin_file("later/a"), read_file(test_plugin("race"), largest_file));
    EXPECT_THAT(only_failure(),
                HasSubstr("shadowed by the one in " + user.path(plugin_file("plugins/race"))));
}

TEST_F(Discovering, OnlyANewOrChangedFileIsProbed) {
    user.install(test_plugin("race"));
    ASSERT_EQ(discover().games().size(), 1U);
    discovery.child_program = user / "missing";
    EXPECT_EQ(discover().games().size(), 1U);
    // Windows lets a loaded library be moved, but not changed.
    const fs::path file = user / plugin_file("plugins/race");
    fs::rename(file, user / "old");
    user.install(test_plugin("race"));
    fs::last_write_time(file, fs::file_time_type::clock::now() + std::chrono::minutes(1));
    EXPECT_THAT(discover().failures().at(0).reason, HasSubstr("Cannot start"));
}

TEST_F(Discovering, APluginThatIsLoadedCanBeReplaced) {
    const std::string update =
        user.file(plugin_file("race"), read_file(test_plugin("faulty"), largest_file));
    user.install(test_plugin("race"));
    const Catalogue before = discover();
    EXPECT_TRUE(install_plugin(path_from_utf8(update), user / "plugins", discovery));
    EXPECT_EQ(create_game(before.require("test.race"), {}, 1).record.position, "10");
    EXPECT_THAT(user.puzzle({"list"}).output, HasSubstr("test.faulty"));
}

Game race() {
    return load_game(test_plugin("race"), "test.race");
}

TEST(Boundary, EachFailureKeepsItsKind) {
    const auto create = [](const char* motto) {
        return [motto] { race().create({{{"motto", motto}}}, 1, Monitor([] { return true; })); };
    };
    EXPECT_EQ(failure_of<Rejected>(create("rude")), "Be polite.");
    EXPECT_EQ(failure_of<Unavailable>(create("offline")), "The service is down.");
    EXPECT_THROW(create("slow")(), Cancelled);
    EXPECT_EQ(failure_of<PluginFault>([] { Model(race(), {.position = "9"}).apply("throw"); }),
              "The plugin Race failed: thrown on purpose");
}

TEST(Boundary, ClonesAreIndependent) {
    Model original(race(), {.position = "9"});
    const Model clone = original;
    original.apply("2");
    EXPECT_EQ(original.describe(), "2");
    EXPECT_EQ(clone.describe(), "0");
}

TEST(Boundary, CarriesActionsExportsAndControls) {
    Player player(race(), {.position = "9"});
    player.send({.kind = EventKind::control_used, .control = "double", .on = true});
    EXPECT_THAT(player.input.state(player.model).controls,
                ElementsAre(Control{"double", "Double", true, true, true}));
    EXPECT_EQ(player.press(key::space), "2");
    EXPECT_EQ(std::get<Step>(player.model.act({.task = "leap"})).move, "2");
    EXPECT_EQ(std::get<Start>(player.model.act({.task = "rest"})).position, "7");
    EXPECT_EQ(player.model.export_file({.task = "race"}), "race to 9");
    EXPECT_FALSE(player.input.handle(player.model, {.kind = static_cast<EventKind>(99)}).handled);
}

TEST(BundledGames, EachDrawsItsOwnCard) {
    for (const auto& file : fs::directory_iterator(fs::path(bundled_plugin("any")).parent_path())) {
        const Game game = load_game(file.path(), file.path().stem().string());
        const auto draw = [&game](const pb_canvas* canvas, const Frame& frame) {
            EXPECT_TRUE(game.draw_cover(canvas, frame));
        };
        const auto card = graphics::render({{1, 1}, draw}, 40, 40, graphics::Theme::light).pixels();
        EXPECT_LT(std::ranges::count(card.bytes, 0), std::ssize(card.bytes) / 2) << game.id();
    }
}

const GameInfo& sliding() {
    static const Game game = load_game(bundled_plugin("sliding"), "sliding");
    return game.info();
}

TEST(Options, GetDefaultsStandardSpellingsAndImpliedConditions) {
    EXPECT_EQ(
        checked_options(sliding().options, {{{"size", "4 X 3"}, {"moves", " 07"}}}),
        (Options{{{"size", "4x3"}, {"goal", "usual"}, {"scramble", "moves"}, {"moves", "7"}}}));
    EXPECT_FALSE(checked_options(sliding().options, {}).has("moves"));
}

TEST(Options, ABadValueIsRefusedWithWhatIsAllowed) {
    const auto failure = [](const Options& given) {
        return failure_of([&] { checked_options(sliding().options, given); });
    };
    EXPECT_THAT(failure({{{"goal", "top"}}}), HasSubstr("usual|last|first|centre"));
    EXPECT_THAT(failure({{{"moves", "0"}}}), HasSubstr("1 to 100000"));
    EXPECT_THAT(failure({{{"colour", "red"}}}), HasSubstr("no option \"colour\""));
    EXPECT_THAT(failure({{{"moves", "5"}, {"scramble", "uniform"}}}), HasSubstr("applies only"));
}

TEST(Options, AnEasierGameDoesNotCountUnderThePreset) {
    const auto category = [](const Options& given) {
        return category_of(sliding(), checked_options(sliding().options, given));
    };
    EXPECT_EQ(category({}), "Eight");
    EXPECT_EQ(category({{{"size", "4x4"}}}), "Fifteen");
    EXPECT_EQ(category({{{"moves", "1"}}}), "3×3, scramble: by random moves, random moves: 1");
}

TEST(Descriptor, ContradictionsAreNamed) {
    const auto failure = [](const GameInfo& info) {
        return failure_of([&] { require_valid(info); });
    };
    EXPECT_THAT(failure({.id = "My Game", .name = "x"}), HasSubstr("may hold only"));
    EXPECT_THAT(failure({.id = "a.b", .name = "x", .options = {{.id = "seed"}}}),
                HasSubstr("reserved"));
    EXPECT_THAT(failure({.id = "a.b", .name = "x", .presets = {{"P", {{"size", "3x3"}}}}}),
                HasSubstr("no option"));
}

} // namespace
} // namespace puzzlebox::testing
