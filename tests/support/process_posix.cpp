#include "support/process.hpp"

#include <puzzlebox/utility/text.hpp>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

namespace puzzlebox::testing {

namespace {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& text : strings) {
        pointers.push_back(text.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

/// The state and the parent, if there is such a process.
std::pair<char, int> standing_of(int id) {
    std::string line;
    std::getline(std::ifstream("/proc/" + std::to_string(id) + "/stat"), line);
    std::pair standing('X', 0);
    std::istringstream(line.substr(line.rfind(')') + 1)) >> standing.first >> standing.second;
    return standing;
}

} // namespace

void Process::start(std::vector<std::string> command, const Environment& environment) {
    std::vector<std::string> variables;
    for (const char* const name : {"PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS"}) {
        if (const char* const value = std::getenv(name)) {
            variables.push_back(std::string(name) + "=" + value);
        }
    }
    for (const auto& [name, value] : environment) {
        variables.push_back((name + "=").append(value));
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, (streams_ / "input").c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, (streams_ / "output").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 2, (streams_ / "errors").c_str(), O_WRONLY, 0);
    if (environment.contains("HOME")) {
        posix_spawn_file_actions_addchdir_np(&actions, environment.at("HOME").c_str());
    }
    const int error = posix_spawnp(&id_, command.front().c_str(), &actions, nullptr,
                                   pointers_to(command).data(), pointers_to(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "Cannot start " + command.front());
    }
}

void Process::kill(int signal) {
    if (!status_) {
        ::kill(id_, signal);
        reap(true);
    }
}

void Process::reap(bool wait) {
    int status = 0;
    if (!status_ && waitpid(id_, &status, wait ? 0 : WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
}

void kill_process(int id) {
    ::kill(id, SIGKILL);
}

bool is_alive(int id) {
    const char state = standing_of(id).first;
    return state != 'X' && state != 'Z';
}

std::vector<int> living_children_of(int id) {
    std::vector<int> children;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const auto other = parse_integer(entry.path().filename().string());
        if (other && standing_of(*other).second == id && is_alive(*other)) {
            children.push_back(*other);
        }
    }
    return children;
}

void set_variable(const std::string& name, const std::string& value) {
    value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
}

} // namespace puzzlebox::testing
