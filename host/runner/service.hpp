#pragma once

#include "runner/pane_painter.hpp"
#include "runner/plugin/loader.hpp"

#include <functional>

namespace puzzlebox::runner {

/// The way back to the host while a request is under way.
struct Line {
    Monitor monitor;
    StepSink on_step;
};

/// What is left of a slow request, for a thread of its own.
using SlowWork = std::function<protocol::AnyAnswer()>;

/// What each request means. For one thread.
class Service {
public:
    Service(std::filesystem::path library, PluginFolders folders, protocol::SharedMemory& memory);

    /// Throws as Game does.
    std::variant<protocol::AnyAnswer, SlowWork> serve(protocol::AnyRequest request,
                                                      const Line& line);

private:
    class Answerer;

    const std::vector<Game>& games();

    std::filesystem::path library_;
    PluginFolders folders_;
    protocol::SharedMemory* memory_;
    std::vector<Game> games_;
    std::optional<Table> table_;
    PanePainter painter_;
};

} // namespace puzzlebox::runner
