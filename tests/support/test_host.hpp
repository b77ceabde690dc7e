#pragma once

#include "core/plugins/discovery.hpp"
#include "core/storage/preferences.hpp"
#include "core/storage/shared_store.hpp"
#include "support/sandbox.hpp"

namespace puzzlebox::testing {

/// So patient that no busy machine makes a sound plugin seem silent.
core::RunnerSettings settings_for(const Sandbox& user);

/// What a program of ours has, in a home of its own.
struct TestHost {
    /// As a runner describes it.
    core::Game game(const std::string& plugin, std::string_view id);

    Sandbox user;
    core::Runners runners{settings_for(user)};
    core::SharedStore store{user / "puzzlebox.sqlite"};
    core::Preferences preferences;
};

/// Tells the plugin "faulty" what to get wrong, or nothing. See faulty.cpp.
void set_fault(const Sandbox& user, const std::string& fault);

} // namespace puzzlebox::testing
