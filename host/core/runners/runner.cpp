#include "core/runners/runner.hpp"

#include "core/rights/charter.hpp"
#include "core/runners/soundness.hpp"

#include <puzzlebox/utility/files.hpp>
#include <puzzlebox/utility/translation.hpp>

#include <uv.h>

namespace puzzlebox::core {

using protocol::Call;

namespace {

constexpr Milliseconds between_looks{20};
/// A longer gap is the host's own, as after Ctrl+Z, and counts as only this long.
constexpr Milliseconds most_between_looks{500};
/// Cancelled work that has not stopped by then ends with its runner.
constexpr Milliseconds time_to_stop{500};
constexpr std::size_t most_step_bytes = 64 * mebibyte;

std::optional<int> positive_variable(const char* name, std::string_view unit) {
    const auto text = platform::environment(name);
    const auto number = text ? parse_integer(*text) : std::nullopt;
    if (text && number.value_or(0) <= 0) {
        throw Rejected(translate("{} must be a whole number of {} above 0, not {}.", name, unit,
                                 quote(*text)));
    }
    return number;
}

std::vector<int> descriptors_for(const protocol::SharedMemory& memory, const Handed& handed) {
    if (!handed.command.empty()) {
        return {memory.descriptor(), 0, 1, 2};
    }
    return {memory.descriptor()};
}

Loss nonsense(protocol::RequestId culprit = 0) {
    return {.what = translate("{} sent nonsense to Puzzlebox.", the_plugin), .culprit = culprit};
}

} // namespace

RunnerSettings RunnerSettings::standard() {
    RunnerSettings settings{.program = platform::sibling_program("puzzlebox-runner"),
                            .folders = Folders::of_user()};
    if (const auto seconds = positive_variable("PUZZLEBOX_PATIENCE", translate("seconds"))) {
        settings.patience = std::chrono::seconds(*seconds);
    }
    const auto mebibytes = positive_variable("PUZZLEBOX_MEMORY_LIMIT", "MiB");
    settings.memory_limit = mebibytes
                                ? *mebibytes * mebibyte
                                : std::min<std::size_t>(uv_get_total_memory() / 2, 4096 * mebibyte);
    return settings;
}

Waiting Waiting::until_cancelled(const Monitor& monitor) {
    const auto show_complaint = [monitor](const Delay& delay) {
        if (!delay.complaint.empty()) {
            monitor.report(std::nullopt, delay.complaint.substr(0, delay.complaint.size() - 1));
        }
        return true;
    };
    return {.monitor = monitor, .goes_on = show_complaint};
}

/// What has come since the last look. It is taken whole, or a report could part from its `stirred`.
struct Runner::Mail {
    std::optional<protocol::Progress> progress; ///< Only the latest matters.
    std::vector<Step> steps;
    std::optional<protocol::AnyAnswer> answer;
    std::optional<protocol::Failure> failure;
    std::optional<Loss> loss;
    Call call = Call::none;
    bool stirred = false;
};

struct Runner::Mailbox {
    protocol::RequestId id = 0;
    std::size_t step_bytes = 0;
    Mail mail;
};

Runner::Runner(const RunnerSettings& settings, const Launch& launch)
    : Runner(settings, launch,
             charter_for(launch.library, launch.permit, launch.handed, settings.folders)) {}

Runner::Runner(const RunnerSettings& settings, const Launch& launch, protocol::Charter charter)
    : patience_(settings.patience), memory_limit_(settings.memory_limit),
      witness_(launch.library, settings.folders, launch.trace),
      process_({.words = {to_utf8(settings.program), to_utf8(launch.library)},
                .environment = environment_for(launch.permit, charter),
                .inherited = descriptors_for(memory_, launch.handed)},
               {.on_report_bytes = [this](std::string_view bytes) { receive(bytes); },
                .on_printed = [this](std::string_view text) { witness_.note_output(text); },
                .on_end = [this](const platform::Exit& exit) { on_end(exit); }}) {
    charter.memory_limit = memory_limit_;
    process_.send(encode(charter));
}

void Runner::set_name(std::string name) {
    const std::scoped_lock lock(mutex_);
    name_ = std::move(name);
}

std::string Runner::name() const {
    const std::scoped_lock lock(mutex_);
    return name_;
}

void Runner::set_end_listener(std::function<void()> listener) {
    const std::scoped_lock lock(mutex_);
    end_listener_ = std::move(listener);
}

Runner::Ticket Runner::start(protocol::AnyRequest request) {
    auto ticket = std::make_shared<Mailbox>();
    std::unique_lock lock(mutex_);
    ticket->id = ++last_id_;
    unanswered_[ticket->id] = ticket;
    lock.unlock();
    const auto order =
        std::make_shared<const protocol::Order>(protocol::Order{ticket->id, std::move(request)});
    witness_.note_order(order);
    process_.send(encode(*order));
    return ticket;
}

protocol::AnyAnswer Runner::wait_for_any(const Ticket& ticket, const Waiting& waiting) {
    Time last_look = waiting.now();
    Time::duration waited{};
    Time::duration silence{};
    std::optional<Time> stop_by;
    while (true) {
        Mail mail = empty_mailbox(*ticket);
        pass_on(mail, ticket->id, waiting);
        if (mail.answer) {
            return std::move(*mail.answer);
        }

        const Time now = waiting.now();
        const auto passed =
            std::min<Time::duration>(now - std::exchange(last_look, now), most_between_looks);
        waited += passed;
        silence = mail.stirred ? Time::duration{} : silence + passed;
        Delay delay{.waited = waited};
        if (silence >= patience_for(mail.call)) {
            delay.complaint = sentence_about(
                name(), translate("{} is not responding{}.", the_plugin, during(mail.call)));
        }
        if (stop_by && real_time() >= *stop_by) {
            dismiss();
            throw Cancelled();
        }
        if (!stop_by && waiting.monitor.cancelled()) {
            process_.send(encode(protocol::Order{ticket->id}));
            stop_by = real_time() + time_to_stop;
        } else if (!stop_by &&
                   !(waiting.goes_on ? waiting.goes_on(delay) : delay.complaint.empty())) {
            end({Loss::Cause::given_up,
                 translate("{} did not finish in time{}.", the_plugin, during(mail.call)),
                 ticket->id});
        }
    }
}

Runner::Mail Runner::empty_mailbox(Mailbox& mailbox) {
    Mail& mail = mailbox.mail;
    std::unique_lock lock(mutex_);
    delivered_.wait_for(lock, between_looks, [&] {
        return mail.answer || mail.failure || mail.progress || !mail.steps.empty() || loss_;
    });
    mail.loss = loss_;
    return std::exchange(mail, {.call = mail.call});
}

void Runner::pass_on(const Mail& mail, protocol::RequestId request, const Waiting& waiting) const {
    if (mail.progress) {
        waiting.monitor.report(mail.progress->fraction, mail.progress->activity);
    }
    if (waiting.on_step) {
        std::ranges::for_each(mail.steps, waiting.on_step);
    }
    if (mail.failure && mail.failure->kind == protocol::Failure::Kind::cancelled &&
        !waiting.monitor.cancelled()) {
        throw PluginFault(
            sentence_about(name(), translate("{} stopped without being asked to.", the_plugin)));
    }
    if (mail.failure) {
        fail(*mail.failure);
    }
    if (mail.loss && !mail.answer) {
        throw RunnerLost(name(), *mail.loss, request);
    }
}

void Runner::fail(const protocol::Failure& failure) const {
    using Kind = protocol::Failure::Kind;
    switch (failure.kind) {
    case Kind::rejected:
        throw Rejected(failure.reason, failure.option);
    case Kind::unloadable:
        throw Rejected(name().empty()
                           ? failure.reason
                           : sentence_about(name(), translate("{} failed to load.", the_plugin)) +
                                 " " + failure.reason);
    case Kind::unavailable:
        throw Unavailable(failure.reason);
    case Kind::cancelled:
        throw Cancelled();
    default:
        throw PluginFault(failure.reason);
    }
}

Milliseconds Runner::patience_for(Call call) const {
    if (call == Call::make_model) {
        return 4 * patience_;
    }
    return may_be_slow(call) ? 2 * patience_ : patience_;
}

void Runner::refuse(const Ticket& ticket) {
    end(nonsense(ticket->id));
    throw RunnerLost(name(), nonsense(ticket->id), ticket->id);
}

void Runner::dismiss() {
    end({Loss::Cause::dismissed, translate("{} was started afresh.", the_plugin)});
}

std::optional<Loss> Runner::loss() const {
    const std::scoped_lock lock(mutex_);
    return loss_;
}

bool Runner::is_idle() const {
    const std::scoped_lock lock(mutex_);
    return !loss_ && unanswered_.empty();
}

void Runner::receive(std::string_view bytes) {
    if (loss()) {
        return;
    }
    try {
        frames_.append(bytes);
        while (const auto message = frames_.next()) {
            protocol::Report report = protocol::decode_report(*message);
            make_sound(report);
            sort_in(std::move(report), message->size());
        }
    } catch (const std::exception&) {
        end(nonsense());
    }
}

void Runner::sort_in(protocol::Report report, std::size_t size) {
    std::unique_lock lock(mutex_);
    const auto found = unanswered_.find(report.id);
    // A pulse may cross with the answer.
    if (found == unanswered_.end()) {
        return;
    }
    Mailbox& mailbox = *found->second;
    Mail& mail = mailbox.mail;
    if (const auto* const pulse = std::get_if<protocol::Pulse>(&report.news)) {
        mail.call = pulse->call;
        mail.stirred = mail.stirred || pulse->alive;
        return;
    }
    mail.stirred = true;
    if (auto* const progress = std::get_if<protocol::Progress>(&report.news)) {
        mail.progress = std::move(*progress);
    } else if (auto* const step = std::get_if<Step>(&report.news)) {
        mail.steps.push_back(std::move(*step));
        mailbox.step_bytes += size;
    } else if (auto* const failure = std::get_if<protocol::Failure>(&report.news)) {
        mail.failure = std::move(*failure);
    } else {
        mail.answer = std::get<protocol::AnyAnswer>(std::move(report.news));
    }
    const bool floods = mailbox.step_bytes > most_step_bytes;
    const Call call = mail.call;
    if (mail.answer || mail.failure) {
        witness_.note_answer(report.id, memory_.black_box());
        unanswered_.erase(found);
    }
    lock.unlock();
    delivered_.notify_all();
    if (floods) {
        end({.what = translate("{} gave steps without end{}.", the_plugin, during(call)),
             .culprit = report.id});
    }
}

void Runner::on_end(const platform::Exit& exit) {
    const std::scoped_lock lock(mutex_);
    if (!loss_) {
        loss_ = loss_of(exit, memory_.black_box(), memory_limit_);
        witness_.note_loss(*loss_, memory_.black_box());
    }
    delivered_.notify_all();
    if (end_listener_) {
        end_listener_();
    }
}

void Runner::end(Loss loss) {
    const std::scoped_lock lock(mutex_);
    if (!loss_) {
        process_.kill();
        loss_ = std::move(loss);
        witness_.note_loss(*loss_, memory_.black_box());
    }
    delivered_.notify_all();
}

} // namespace puzzlebox::core
