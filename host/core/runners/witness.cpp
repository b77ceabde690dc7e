#include "core/runners/witness.hpp"

#include "core/plugins/plugin_files.hpp"
#include "core/system/plain_text.hpp"

#include <puzzlebox/utility/files.hpp>

#include <fmt/format.h>

namespace puzzlebox::core {

Witness::Witness(std::filesystem::path library, const Folders& folders,
                 std::shared_ptr<Trace> trace)
    : library_(std::move(library)),
      recording_file_(folders.plugin_log(plugin_name_of(library_)).replace_extension(".crash")),
      trace_(std::move(trace)), log_(folders.plugin_log(plugin_name_of(library_))) {}

void Witness::note_order(std::shared_ptr<const protocol::Order> order) {
    trace_->add_request(*order->request);
    const std::scoped_lock lock(mutex_);
    recording_.add(std::move(order));
}

void Witness::note_answer(protocol::RequestId id, protocol::BlackBox& black_box) {
    trace_->add_times(black_box);
    const std::scoped_lock lock(mutex_);
    recording_.note_answer(id);
}

void Witness::note_output(std::string_view text) {
    trace_->add_output(text);
    const std::scoped_lock lock(mutex_);
    log_.append(text);
}

void Witness::note_loss(const Loss& loss, protocol::BlackBox& black_box) {
    if (loss.cause != Loss::Cause::fault && loss.cause != Loss::Cause::given_up) {
        return;
    }
    trace_->add_times(black_box);
    const auto& backtrace = black_box.backtrace;
    const std::scoped_lock lock(mutex_);
    Crash crash{.what = sentence_about("", loss.what),
                .backtrace = as_plain_text(
                    std::string(backtrace.begin(), std::ranges::find(backtrace, '\0'))),
                .command = command_to_repeat()};
    log_.append(crash.text());
    trace_->set_crash(std::move(crash));
}

std::string Witness::command_to_repeat() const {
    try {
        const auto bytes = recording_.bytes();
        if (!bytes) {
            return {};
        }
        std::filesystem::create_directories(recording_file_.parent_path());
        write_file(recording_file_, *bytes);
    } catch (const std::exception&) {
        return {};
    }
    return fmt::format("puzzle check {} --repeat {}", platform::quoted_for_shell(to_utf8(library_)),
                       platform::quoted_for_shell(to_utf8(recording_file_)));
}

} // namespace puzzlebox::core
