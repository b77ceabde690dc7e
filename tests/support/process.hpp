#pragma once

#include "support/temporary_folder.hpp"

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace puzzlebox::testing {

using Environment = std::map<std::string, std::string>;

struct Finished {
    int status = 0; ///< 128 and up for a signal, as in the shell.
    std::string output;
    std::string errors;
};

/// A running program, which is killed with the object. It sees `environment`, PATH and the
/// sanitizers' options, and nothing else of ours, so it cannot reach the real user's files, display
/// or accounts. It starts in its HOME.
class Process {
public:
    Process(std::vector<std::string> command, const Environment& environment,
            const std::string& input = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    int id() const { return id_; }

    /// So far.
    std::string output() const;
    std::string errors() const;

    bool running();
    Finished wait();
    void kill(int signal);

private:
    void start(std::vector<std::string> command, const Environment& environment);
    void reap(bool wait);

    TemporaryFolder streams_;
    int id_ = 0;
    std::shared_ptr<void> handle_; ///< On Windows.
    std::optional<int> status_;
};

/// Polls. False if the condition has not come true after a generous while.
bool eventually(const std::function<bool()>& condition,
                std::chrono::seconds patience = std::chrono::seconds(40));

/// Ends a process that the test has started, or that one of those has, without warning.
void kill_process(int id);

// Linux only.
bool is_alive(int id);
std::vector<int> living_children_of(int id);

/// For this process and the children that it starts by itself. An empty value unsets it.
void set_variable(const std::string& name, const std::string& value);

} // namespace puzzlebox::testing
