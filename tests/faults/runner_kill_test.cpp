// Runners that are killed, and runners whose host is.

#include "support/expectations.hpp"
#include "support/play_driver.hpp"

#include <puzzlebox/utility/random.hpp>

#include <csignal>
#include <thread>

#include <unistd.h>

namespace puzzlebox::testing {
namespace {

/// The children that this process has started since the object was made. Earlier tests may have
/// left others at work, such as the desktop's servers.
class NewChildren {
public:
    std::vector<int> living() const {
        std::vector<int> children = living_children_of(getpid());
        std::erase_if(children, [this](int id) { return std::ranges::count(earlier_, id) > 0; });
        return children;
    }

private:
    std::vector<int> earlier_ = living_children_of(getpid());
};

/// At most twice in a round, so that some kills hit a runner that is still starting or replaying.
int kill_at_random_moments(const NewChildren& runners, Random& random) {
    int kills = 0;
    for (int count = random.between(1, 2); count > 0; --count) {
        std::this_thread::sleep_for(
            std::chrono::microseconds(random.below(kills == 0 ? 4000 : 50'000)));
        for (const int runner : runners.living()) {
            kill_process(runner);
            ++kills;
        }
    }
    return kills;
}

TEST(RunnerKills, TwoHundredAtRandomMomentsLoseAndDoubleNoMoveAndLeaveNoProcess) {
    const NewChildren runners;
    {
        TestHost host;
        // The computer answers each move with a 2.
        PlayDriver view(host, host.game(test_plugin("race"), "test.race"),
                        {.position = "1000000:1"}, PlayDriver::Medium::pictures);
        Random random(1);
        std::vector<std::string> expected;
        int total = 0;
        for (int kills = 0; kills < 200;) {
            const bool doubled = random.chance(0.5);
            const bool takes_back = !expected.empty() && random.chance(0.3);
            const std::jthread killer([&kills, &runners, seed = random.next()] {
                Random timing(seed);
                kills += kill_at_random_moments(runners, timing);
            });
            view.play().send(core::intent::Input{
                {.kind = EventKind::control_used, .control = "double", .on = doubled}});
            if (takes_back) {
                view.play().send(core::intent::Undo{});
                view.play().send(core::intent::Redo{});
            }
            view.press(key::space);
            expected.insert(expected.end(), {doubled ? "2" : "1", "2"});
            total += doubled ? 4 : 3;
            view.pass_until([total](const core::Snapshot& snapshot) {
                return snapshot.status.progress == std::to_string(total);
            });
        }
        EXPECT_EQ(core::Store(host.store.file()).load(1).record.moves, expected);
        EXPECT_THAT(view.transcript(),
                    HasSubstr("The plugin Race was ended from outside (Killed)"));
    }
    EXPECT_THAT(runners.living(), IsEmpty());
}

TEST(RunnerKills, ARunnerThatHangsEndsWithItsHost) {
    for (const std::string call : {"info", "apply", "hint", "command"}) {
        Sandbox user;
        user.environment["PUZZLEBOX_PATIENCE"] = "600";
        user.install(test_plugin("faulty"));
        set_fault(user, "hang-" + call);
        Process host({program_path("puzzle"), call == "command" ? "test.faulty" : "play",
                      call == "command" ? "json" : "test.faulty:0"},
                     user.environment, "hint\n1\n");
        ASSERT_TRUE(eventually([&] { return std::filesystem::exists(user / "hanging.txt"); }));
        const std::vector<int> runners = living_children_of(host.id());
        ASSERT_THAT(runners, Not(IsEmpty()));
        host.kill(SIGKILL);
        EXPECT_TRUE(eventually([&] { return std::ranges::none_of(runners, is_alive); })) << call;
    }
}

} // namespace

} // namespace puzzlebox::testing
