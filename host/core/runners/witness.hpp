#pragma once

#include "core/runners/loss.hpp"
#include "core/runners/plugin_log.hpp"
#include "core/runners/recording.hpp"
#include "core/runners/trace.hpp"
#include "core/system/folders.hpp"

namespace puzzlebox::core {

/// Keeps what an author needs to know about one runner: in the plugin's trace, in its log, and
/// after a fault, in a file that repeats it. Any thread.
class Witness {
public:
    Witness(std::filesystem::path library, const Folders& folders, std::shared_ptr<Trace> trace);

    void note_order(std::shared_ptr<const protocol::Order> order);
    void note_answer(protocol::RequestId id, protocol::BlackBox& black_box);
    void note_output(std::string_view text);
    void note_loss(const Loss& loss, protocol::BlackBox& black_box);

private:
    std::string command_to_repeat() const;

    std::filesystem::path library_;
    std::filesystem::path recording_file_;
    std::shared_ptr<Trace> trace_;
    std::mutex mutex_;
    PluginLog log_;
    Recording recording_;
};

} // namespace puzzlebox::core
