#include "core/runners/soundness.hpp"
#include "core/system/jobs.hpp"
#include "support/expectations.hpp"
#include "support/test_host.hpp"

#include <puzzlebox/utility/files.hpp>
#include <puzzlebox/utility/random.hpp>

#include <set>

namespace puzzlebox::testing {
namespace {

namespace request = protocol::request;

std::string sample_frame() {
    const Status status{
        Outcome::won,       1, 2, "title", "progress", "headline", std::string("a\0b", 3),
        {{"name", "value"}}};
    return encode(protocol::Report{7, protocol::AnyAnswer(protocol::Standing{status, 5})});
}

TEST(Channel, CarriesAMessageHoweverItsBytesArrive) {
    protocol::Frames frames;
    int count = 0;
    for (const char byte : sample_frame() + sample_frame()) {
        frames.append({&byte, 1});
        if (const auto message = frames.next()) {
            const protocol::Report report = protocol::decode_report(*message);
            EXPECT_EQ(std::get<protocol::Standing>(std::get<protocol::AnyAnswer>(report.news))
                          .status.detail,
                      std::string("a\0b", 3));
            EXPECT_EQ(encode(report), sample_frame());
            ++count;
        }
    }
    EXPECT_EQ(count, 2);
}

TEST(Channel, RefusesDamagedMessagesOrMakesThemSound) {
    Random random(3);
    int refused = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string bytes = sample_frame().substr(4);
        bytes[random.below(bytes.size())] =
            static_cast<char>(random.chance(0.5) ? 255 : random.below(256));
        try {
            protocol::Report report = protocol::decode_report(bytes);
            core::make_sound(report);
            const Outcome outcome =
                std::get<protocol::Standing>(std::get<protocol::AnyAnswer>(report.news))
                    .status.outcome;
            ASSERT_TRUE(outcome >= Outcome::playing && outcome <= Outcome::drawn);
        } catch (const protocol::Garbled&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 1000);
    protocol::Frames frames;
    frames.append("\xFF\xFF\xFF\xFF");
    EXPECT_THROW(frames.next(), protocol::Garbled);
    protocol::Report short_image{1, protocol::AnyAnswer(protocol::Image{{9, 9}, "few"})};
    EXPECT_THROW(core::make_sound(short_image), protocol::Garbled);
}

class ChannelToRace : public ::testing::Test {
protected:
    TestHost host;
    core::Game race = host.game(test_plugin("race"), "test.race");
};

TEST_F(ChannelToRace, APoolOfRunnersEndsWhateverItsThreadIsDoing) {
    for (int round = 0; round < 500; ++round) {
        const core::Runners pool(host.runners.settings());
        std::this_thread::sleep_for(std::chrono::microseconds(round % 50 * 20));
        ASSERT_EQ(pool.settings().program, host.runners.settings().program);
    }
}

TEST_F(ChannelToRace, EachFailureKeepsItsKind) {
    const auto runner = host.runners.borrow(race);
    const auto create = [&](const char* motto) {
        return [&runner, motto] {
            runner->call(request::Create{"test.race", {{{"motto", motto}}}});
        };
    };
    EXPECT_EQ(failure_of<Rejected>(create("rude")), "Be polite.");
    EXPECT_EQ(failure_of<Unavailable>(create("offline")), "The service is down.");
    runner->call(request::Begin{"test.race", {"9"}});
    EXPECT_EQ(failure_of<core::PluginFault>([&] {
                  runner->call(request::Advance{0, {"throw"}});
              }),
              "The plugin Race failed while playing a move (apply): thrown on purpose");
    EXPECT_EQ(runner->call(request::DescribePosition{}), "0");
}

TEST_F(ChannelToRace, ThreadsThatShareARunnerEachGetTheirOwnAnswers) {
    const auto runner = host.runners.borrow(race);
    std::vector<std::jthread> askers;
    for (int asker = 1; asker <= 4; ++asker) {
        askers.emplace_back([&runner, asker] {
            for (int round = 0; round < 50; ++round) {
                const std::string target = std::to_string(1000 * asker + round);
                EXPECT_EQ(
                    runner->call(request::Create{"test.race", {{{"target", target}}}}).position,
                    target);
            }
        });
    }
}

TEST_F(ChannelToRace, OnlyARunnerInGoodOrderIsLentAgain) {
    const int first = host.runners.borrow(race)->process_id();
    {
        const auto again = host.runners.borrow(race);
        EXPECT_EQ(again->process_id(), first);
        EXPECT_NE(host.runners.borrow(race)->process_id(), first);
        again->dismiss();
    }
    EXPECT_EQ(host.runners.borrow(race)->call(request::Describe{}).at(0).info.name, "Race");
}

TEST(Jobs, OfManyDroppedAtRandomMomentsOnlyTheKeptOnesDeliver) {
    std::mutex mutex;
    std::condition_variable posted;
    std::deque<core::Callback> queue;
    const auto post = [&](core::Callback callback) {
        const std::scoped_lock lock(mutex);
        queue.push_back(std::move(callback));
        posted.notify_one();
    };
    core::JobRunner jobs(post, 3);
    Random random(1);
    std::vector<core::Job> started;
    std::set<int> kept;
    std::set<int> delivered;
    for (int number = 0; number < 200; ++number) {
        const auto work = [&delivered, number](const core::Worker& worker) -> core::Callback {
            worker.monitor.report(0.5, "Working");
            return [&delivered, number] { delivered.insert(number); };
        };
        started.push_back(jobs.start(work, {}));
        kept.insert(number);
        if (random.chance(0.5)) {
            const int dropped = random.between(std::max(0, number - 3), number);
            started[dropped].cancel();
            kept.erase(dropped);
        }
    }
    while (std::ranges::any_of(started, &core::Job::active)) {
        std::unique_lock lock(mutex);
        ASSERT_TRUE(posted.wait_for(lock, std::chrono::minutes(1), [&] { return !queue.empty(); }));
        const core::Callback next = std::move(queue.front());
        queue.pop_front();
        lock.unlock();
        next();
    }
    EXPECT_EQ(delivered, kept);
}

} // namespace

} // namespace puzzlebox::testing
