#include "terminal/commands.hpp"

#include "core/check/conformance.hpp"
#include "protocol/option_values.hpp"

#include <puzzlebox/utility/files.hpp>
#include <puzzlebox/utility/json_text.hpp>

#include <fmt/format.h>

namespace puzzlebox::terminal {

namespace {

Task check_task() {
    Option only{.kind = OptionKind::choice,
                .id = "only",
                .label = "The check",
                .help = "Run just this check."};
    for (const protocol::Check& check : protocol::all_checks) {
        only.choices.push_back({std::string(check.name), std::string(check.name)});
    }
    return {
        .label =
            "Checks that a plugin keeps the SDK's rules. Each check runs in a process of its own.",
        .options = {only,
                    {.kind = OptionKind::range,
                     .id = "time-limit",
                     .label = "The time limit",
                     .help = "Seconds for each check.",
                     .default_value = "120",
                     .minimum = 1,
                     .maximum = 86'400},
                    {.kind = OptionKind::flag, .id = "json", .help = "Print one object a line."}},
        .seeded = true,
        .operand_name = "PLUGIN-FILE-OR-GAME",
        .fewest_operands = 1,
        .most_operands = 1};
}

class Report {
public:
    Report(std::string subject, std::uint64_t seed, bool as_json)
        : subject_(std::move(subject)), seed_(seed), as_json_(as_json) {}

    void add(const std::string& game, const protocol::Check& check,
             const std::optional<std::string>& failure) {
        ++(failure ? failed_ : passed_);
        if (as_json_) {
            JsonObject line;
            line.add("game", game).add("check", check.name).add("passed", !failure);
            fmt::print("{}\n",
                       line.add("error", failure).add("seed", std::to_string(seed_)).text());
        } else if (failure) {
            fmt::print("FAILED  {}: {}\n        {}\n        To repeat: puzzle check {} --only {} "
                       "--seed {}\n",
                       game, check.claim, *failure, subject_, check.name, seed_);
        } else {
            fmt::print("ok      {}: {}\n", game, check.claim);
        }
        std::fflush(stdout);
    }

    ExitStatus finish() const {
        if (!as_json_) {
            fmt::print("Checks passed: {} of {}, with seed {}.\n", passed_, passed_ + failed_,
                       seed_);
        }
        return failed_ == 0 ? ExitStatus::success : ExitStatus::negative;
    }

private:
    std::string subject_;
    std::uint64_t seed_;
    bool as_json_;
    int passed_ = 0;
    int failed_ = 0;
};

} // namespace

ExitStatus check_command(Host& host, Arguments arguments) {
    const Task task = check_task();
    const auto request = parse_arguments("puzzle check", task, arguments);
    if (!request) {
        return ExitStatus::success;
    }
    const Options options = protocol::checked_options(task.options, request->options);
    const std::string& subject = request->operands.front();
    std::error_code ignored;
    const bool is_file = std::filesystem::is_regular_file(path_from_utf8(subject), ignored);
    if (!is_file && subject.find('/') != std::string::npos) {
        throw Rejected(fmt::format("There is no file {}.", subject));
    }
    const core::Examiner examiner{.runners = &host.runners(),
                                  .plugin = is_file
                                                ? std::filesystem::absolute(path_from_utf8(subject))
                                                : host.game(subject).file(),
                                  .seed = request->seed,
                                  .time_limit = std::chrono::seconds(options.number("time-limit"))};

    Report report(subject, request->seed, options.flag("json"));
    std::vector<std::string> games;
    try {
        games = is_file ? examiner.game_ids() : std::vector{host.game(subject).id()};
    } catch (const Unavailable& error) {
        report.add(subject, protocol::all_checks.front(), error.what());
    }
    for (const std::string& game : games) {
        for (const protocol::Check& check : protocol::all_checks) {
            if (!options.has("only") || options.text("only") == check.name) {
                report.add(game, check, examiner.failure_of(game, check));
            }
        }
    }
    return report.finish();
}

} // namespace puzzlebox::terminal
