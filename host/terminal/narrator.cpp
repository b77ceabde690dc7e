#include "terminal/narrator.hpp"

#include "platform/progress_line.hpp"
#include "terminal/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace puzzlebox::terminal {

namespace {

void narrate(const core::Remark& remark) {
    using Kind = core::Remark::Kind;
    const Step& step = remark.step;
    switch (remark.kind) {
    case Kind::hint:
        fmt::print("Hint: {}{}\n", step.sentence, step.move.empty() ? "" : " Type: " + step.move);
        break;
    case Kind::computer:
        fmt::print("{}\n",
                   trim(fmt::format("The computer plays {}. {}", step.move, step.sentence)));
        break;
    case Kind::solving:
    case Kind::note:
        fmt::print("{}\n", step.sentence.empty() ? step.move : step.sentence);
        break;
    default:
        tell(step.sentence);
    }
}

void print_position(const core::Snapshot& snapshot) {
    std::vector<std::string> facts;
    facts.reserve(snapshot.status.facts.size() + 1);
    for (const auto& [label, value] : snapshot.status.facts) {
        facts.push_back(fmt::format("{}: {}", label, value));
    }
    facts.push_back("Time: " + core::clock_text(snapshot.elapsed));
    const std::string& board = snapshot.description;
    fmt::print("\n{}{}{}\n", board, board.ends_with('\n') ? "" : "\n", fmt::join(facts, "   "));
}

} // namespace

Narrator::Narrator(std::unique_ptr<core::Session> session, core::PlaySetup setup)
    : play_(std::move(session), std::move(setup),
            [this](core::Snapshot snapshot) { receive(std::move(snapshot)); }) {}

const core::Snapshot& Narrator::carry_out(core::Intent intent) {
    const std::uint64_t number = play_.send(std::move(intent));
    std::optional<core::GameRecord> fresh_attempt;
    std::optional<platform::ProgressLine> progress;
    while (true) {
        core::Snapshot snapshot = next_snapshot();
        if (!snapshot.waiting_for || !snapshot.news.transcript.empty()) {
            progress.reset();
        }
        std::ranges::for_each(snapshot.news.transcript, narrate);
        fresh_attempt = snapshot.news.fresh_attempt ? snapshot.news.fresh_attempt : fresh_attempt;
        if (snapshot.last_intent >= number && !snapshot.busy) {
            show(snapshot);
            shown_ = std::move(snapshot);
            shown_.news.fresh_attempt = std::move(fresh_attempt);
            return shown_;
        }
        if (const auto& waiting = snapshot.waiting_for) {
            (progress ? *progress : progress.emplace(platform::ProgressLine::Shown::on_terminals))
                .monitor()
                .report(waiting->fraction, waiting->activity);
        }
    }
}

std::string Narrator::flush() {
    std::string risk;
    carry_out(core::intent::Flush{[&risk](std::string reply) { risk = std::move(reply); }});
    return risk;
}

void Narrator::receive(core::Snapshot snapshot) {
    const std::scoped_lock lock(mutex_);
    if (unread_) {
        core::News& earlier = unread_->news;
        std::ranges::move(snapshot.news.transcript, std::back_inserter(earlier.transcript));
        if (snapshot.news.fresh_attempt) {
            earlier.fresh_attempt = std::move(snapshot.news.fresh_attempt);
        }
        snapshot.news = std::move(earlier);
    }
    unread_ = std::move(snapshot);
    arrived_.notify_one();
}

core::Snapshot Narrator::next_snapshot() {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, [this] { return unread_.has_value(); });
    return *std::exchange(unread_, std::nullopt);
}

/// Only what differs from the last time.
void Narrator::show(const core::Snapshot& snapshot) const {
    if (snapshot.position_serial != shown_.position_serial || snapshot.failure != shown_.failure) {
        if (snapshot.failure.empty()) {
            print_position(snapshot);
        } else {
            tell(snapshot.failure +
                 "\nThis position cannot be shown. Type undo, save FILE or retry.");
        }
    }
    if (snapshot.can_try_again && snapshot.failure.empty() && !shown_.can_try_again) {
        tell("The computer has not moved. Type retry or undo.");
    }
    if (snapshot.storage_trouble != shown_.storage_trouble) {
        tell(snapshot.storage_trouble.empty() ? "The game is saved again, with all its moves."
                                              : snapshot.storage_trouble);
    }
}

} // namespace puzzlebox::terminal
