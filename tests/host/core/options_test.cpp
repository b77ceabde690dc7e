#include "protocol/descriptor_rules.hpp"
#include "protocol/option_values.hpp"
#include "support/expectations.hpp"
#include "support/loaded_game.hpp"
#include "support/sandbox.hpp"

namespace puzzlebox::testing {
namespace {

using protocol::category_of;
using protocol::checked_options;
using protocol::require_valid;

const GameInfo& sliding() {
    static const runner::Game game = load_game(bundled_plugin("sliding"), "sliding");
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
