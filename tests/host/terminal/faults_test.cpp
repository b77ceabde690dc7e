#include "core/storage/store.hpp"
#include "support/expectations.hpp"
#include "support/test_host.hpp"

#include <puzzlebox/utility/files.hpp>

namespace puzzlebox::testing {
namespace {

class TerminalWithFaulty : public ::testing::Test {
protected:
    TerminalWithFaulty() { user.install(test_plugin("faulty")); }

    /// The limits are low only where they are meant to be reached.
    Finished run(const std::string& fault, const std::vector<std::string>& arguments,
                 const std::string& input = {}) {
        user.environment["PUZZLEBOX_PATIENCE"] =
            fault.find("hang") != std::string::npos ? "2" : "60";
        user.environment["PUZZLEBOX_MEMORY_LIMIT"] =
            fault.find("eat") != std::string::npos ? "200" : "2048";
        set_fault(user, fault);
        return user.puzzle(arguments, input);
    }

    Sandbox user;
};

const std::vector<Pair> ways_to_fail{{"crash", "crashed (Aborted)"},
                                     {"exit", "exited with status 7"},
                                     {"throw", "failed"},
                                     {"eat", "used more than 200 MiB of memory"},
                                     {"hang", "did not finish in time"}};

TEST_F(TerminalWithFaulty, PlayNamesTheGameAndTheCallAndReadsTheNextLine) {
    core::SaveId id = 0;
    for (const auto& [fault, words] : ways_to_fail) {
        const Finished game =
            run("once-" + fault + "-apply8", {"play", "test.faulty:6"}, "1\n1\n1\n1\n");
        EXPECT_EQ(game.status, 0);
        EXPECT_THAT(game.errors,
                    HasSubstr("The plugin Faulty " + words + " while playing a move (apply)"));
        EXPECT_THAT(game.output, HasSubstr("You win! 3 moves"));
        EXPECT_EQ(core::Store(user / "puzzlebox.sqlite").load(++id).record.moves.size(), 3U);
    }
}

TEST_F(TerminalWithFaulty, PlayGoesOnAfterAFaultInAnyOfItsWords) {
    for (const auto& [call, line] : std::vector<Pair>{{"hint", "hint"},
                                                      {"solve", "solve"},
                                                      {"analyse", "analyse"},
                                                      {"moves", "moves"},
                                                      {"act", "do add"},
                                                      {"export", "export a.count"},
                                                      {"draw", "render a.png"}}) {
        const Finished game = run("crash-" + call, {"play", "test.faulty:8"}, line + "\n1\n");
        EXPECT_THAT(game.errors, HasSubstr("The plugin Faulty crashed (Aborted) while")) << call;
        EXPECT_THAT(game.output, HasSubstr("You win! 1 move")) << call;
    }
}

TEST_F(TerminalWithFaulty, AComputerThatFailsWaitsToBeAskedAgain) {
    const Finished game = run("once-crash-choose", {"play", "test.faulty:6v"}, "1\n1\nretry\n1\n");
    EXPECT_THAT(game.errors,
                HasSubstr("(choose).\nThe computer has not moved. Type retry or undo.\n#0 "));
    EXPECT_THAT(game.errors, HasSubstr("\nTo repeat: puzzle check "));
    EXPECT_THAT(game.errors, HasSubstr("\nIt is the computer's turn."));
    EXPECT_THAT(game.output, HasSubstr("You win! 3 moves"));
}

TEST_F(TerminalWithFaulty, ACommandThatFailsIsNamedAndExitsWithOne) {
    for (const auto& [fault, words] : std::span(ways_to_fail).first(4)) {
        const Finished result = run(fault + "-command", {"test.faulty", "json"});
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.errors,
                    HasSubstr("The plugin Faulty " + words + " while running a command"));
    }
}

TEST_F(TerminalWithFaulty, OnlyACommandsOwnPrintingReachesStandardOutput) {
    EXPECT_THAT(run("print-info", {"list", "--json"}).output, Not(HasSubstr("printed")));
    EXPECT_EQ(run("print-info", {"test.faulty", "json"}).output, "{}\n");
    EXPECT_EQ(run("print-create", {"new", "test.faulty"}).output, "test.faulty:0\n");
    EXPECT_THAT(run("print-apply", {"check", "test.faulty", "--json", "--only", "replay"}).output,
                ::testing::AllOf(::testing::StartsWith("{"), Not(HasSubstr("\nprinted"))));
    EXPECT_EQ(run("print-command", {"test.faulty", "json"}).output, "printed from command\n{}\n");
}

TEST_F(TerminalWithFaulty, AFailingOpenDoesNotKeepAnotherGameFromItsFile) {
    user.install(test_plugin("race"));
    for (const char* const fault : {"crash-open", "hang-open"}) {
        const Finished game = run(fault, {"play", user.file("a.race", "race to 3")}, "1\n");
        EXPECT_THAT(game.output, HasSubstr("You win!"));
        EXPECT_THAT(game.errors, HasSubstr("while opening a file (open)."));
    }
}

TEST_F(TerminalWithFaulty, AskingForAGameWhosePluginFailedGivesTheReason) {
    for (const std::vector<std::string>& arguments :
         {std::vector<std::string>{"new", "test.faulty"},
          {"play", "test.faulty"},
          {"play", "test.faulty:0"},
          {"test.faulty", "json"}}) {
        const Finished result = run("crash-info", arguments);
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.errors,
                    HasSubstr("failed to load. It crashed (Aborted) while loading."));
    }
}

} // namespace

} // namespace puzzlebox::testing
