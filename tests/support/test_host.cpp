#include "support/test_host.hpp"

#include <puzzlebox/utility/files.hpp>

namespace puzzlebox::testing {

core::RunnerSettings settings_for(const Sandbox& user) {
    return {.program = path_from_utf8(program_path("puzzlebox-runner")),
            .folders = {user / "", user / "", user / "cache"},
            .patience = std::chrono::minutes(1),
            .memory_limit = 2048 * mebibyte};
}

core::Game TestHost::game(const std::string& plugin, std::string_view id) {
    const std::filesystem::path file = path_from_utf8(plugin);
    return core::Catalogue(
               {{file, core::Library::State::described, core::describe_plugin(runners, file)}})
        .require(id);
}

void set_fault(const Sandbox& user, const std::string& fault) {
    // In place, since on Windows a file that a runner is reading cannot be replaced.
    std::ofstream(user / "fault.txt") << fault;
}

} // namespace puzzlebox::testing
