#pragma once

#include "core/runners/runners.hpp"
#include "protocol/checks.hpp"

namespace puzzlebox::core {

/// Has the conformance check run on a plugin.
struct Examiner {
    Runners* runners = nullptr;
    std::filesystem::path plugin;
    std::uint64_t seed = 0;
    Milliseconds time_limit{};

    /// Throws Unavailable, with the reason, if the plugin does not load.
    std::vector<std::string> game_ids() const;

    /// What went wrong and where, or nothing if it passes. `check` is one of protocol::all_checks.
    std::optional<std::string> failure_of(const std::string& game,
                                          const protocol::Check& check) const;
};

} // namespace puzzlebox::core
