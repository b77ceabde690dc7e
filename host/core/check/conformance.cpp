#include "core/check/conformance.hpp"

#include "core/plugins/discovery.hpp"

namespace puzzlebox::core {

namespace {

Waiting at_most(Milliseconds time_limit, Monitor monitor = {}) {
    return {.monitor = std::move(monitor),
            .goes_on = [time_limit](const Delay& delay) { return delay.waited < time_limit; }};
}

} // namespace

std::vector<std::string> Examiner::game_ids() const {
    std::vector<std::string> ids;
    try {
        std::ranges::transform(describe_plugin(*runners, plugin, at_most(time_limit)),
                               std::back_inserter(ids), &Game::id);
    } catch (const std::exception& error) {
        throw Unavailable(error.what());
    }
    return ids;
}

std::optional<std::string> Examiner::failure_of(const std::string& game,
                                                const protocol::Check& check) const {
    std::string under_way;
    const Monitor listener({}, [&under_way](std::optional<double> /*fraction*/,
                                            std::string_view activity) { under_way = activity; });
    const auto index = static_cast<std::size_t>(&check - protocol::all_checks.data());
    // A new runner for each, so that a check fails in the same way when it is run alone.
    Runner runner(runners->settings(), plugin);
    try {
        runner.call(protocol::request::RunCheck{game, index, seed}, at_most(time_limit, listener));
        return std::nullopt;
    } catch (const std::exception& error) {
        return std::string(trim(error.what() + (" " + under_way)));
    }
}

} // namespace puzzlebox::core
