#pragma once

#include "platform/platform.hpp"

#include <functional>
#include <memory>

namespace puzzlebox::core {

/// A runner's process and the host's end of its pipes, served by a thread of their own.
class ChildProcess {
public:
    /// Called on that thread. `on_end` is the last, and comes after all that the child wrote.
    struct Listener {
        std::function<void(std::string_view)> on_report_bytes;
        std::function<void(std::string_view)> on_printed;
        std::function<void(const platform::Exit&)> on_end;
    };

    struct Command {
        std::vector<std::string> words;                      ///< The program first.
        std::optional<std::vector<std::string>> environment; ///< Without one, it gets ours.
        std::vector<int>
            inherited; ///< Its descriptors from protocol::descriptor::shared_memory on.
    };

    /// Throws Unavailable.
    ChildProcess(Command command, Listener listener);

    /// Kills it, and waits until it is gone.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    int id() const;

    /// Any thread. Neither waits, and after the end both do nothing.
    void send(std::string bytes);
    void kill();

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

} // namespace puzzlebox::core
