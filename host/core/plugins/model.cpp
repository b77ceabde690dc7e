#include "core/plugins/model.hpp"

#include "core/plugins/plugin_call.hpp"

#include <cmath>
#include <puzzlebox/bridge/frame_conversions.hpp>

namespace puzzlebox::core {

using bridge::Arena;
using bridge::to_abi;

namespace {

constexpr double longest_animation_seconds = 5;

bool is_one_line(std::string_view text) {
    return is_utf8(text) &&
           text.find_first_of(std::string_view("\r\n\0", 3)) == std::string_view::npos;
}

} // namespace

Model::Model(Game game, const Start& start)
    : game_(std::move(game)), handle_(nullptr, game_.model_table().destroy) {
    if (!is_one_line(start.position)) {
        throw Rejected("A start position is one line of UTF-8 text.");
    }
    Arena arena;
    PluginCall call(game_);
    const pb_start converted = to_abi(start, arena);
    pb_model* created = nullptr;
    call.accepted(game_.model_table().create(&converted, &created, call.table()));
    call.expect(created != nullptr, "it made no model");
    handle_.reset(created);
}

Model::Model(const Model& other)
    : game_(other.game_), handle_(nullptr, game_.model_table().destroy) {
    PluginCall call(game_);
    pb_model* created = nullptr;
    call.accepted(game_.model_table().clone(other.handle_.get(), &created, call.table()));
    call.expect(created != nullptr, "it made no clone");
    handle_.reset(created);
}

Model& Model::operator=(const Model& other) {
    if (this != &other) {
        *this = Model(other);
    }
    return *this;
}

void Model::apply(std::string_view move) {
    if (!is_one_line(move)) {
        throw Rejected("A move is one line of UTF-8 text.");
    }
    PluginCall call(game_);
    const auto result = game_.model_table().apply(handle_.get(), to_abi(move), call.table());
    call.expect(call.accepted(result), "it neither played nor refused a move");
}

Status Model::status() const {
    PluginCall call(game_);
    call.accepted(game_.model_table().status(handle_.get(), call.table()));
    call.expect(call.status.has_value(), "it gave no status");
    Status status = std::move(*call.status);
    call.expect(status.outcome >= Outcome::playing && status.outcome <= Outcome::drawn,
                "it gave an unknown outcome");
    if (status.title.empty()) {
        status.title = game_.info().name;
    }
    return status;
}

std::string Model::describe() const {
    PluginCall call(game_);
    call.accepted(game_.model_table().describe(handle_.get(), call.table()));
    return call.joined_text();
}

std::optional<Point> Model::extent(View view) const {
    PluginCall call(game_);
    pb_point size{};
    const auto result =
        game_.renderer_table().extent(handle_.get(), static_cast<int>(view), &size, call.table());
    if (!call.accepted(result)) {
        call.expect(view != View::board, "it has no board to draw");
        return std::nullopt;
    }
    call.expect(size.x > 0 && size.y > 0 && std::isfinite(size.x * size.y), "a view has no size");
    return bridge::from_abi(size);
}

void Model::draw(const pb_canvas* canvas, const Frame& frame, const Model* previous,
                 const InputHandler* input) const {
    Arena arena;
    PluginCall call(game_);
    pb_frame converted = to_abi(frame, arena);
    converted.previous = previous != nullptr ? previous->handle_.get() : nullptr;
    converted.input = input != nullptr ? input->handle_.get() : nullptr;
    call.accepted(game_.renderer_table().draw(handle_.get(), &converted, canvas, call.table()));
}

double Model::animation_seconds(const Model& previous) const {
    PluginCall call(game_);
    double seconds = 0;
    if (const auto ask = game_.renderer_table().animation) {
        call.accepted(ask(previous.handle_.get(), handle_.get(), &seconds, call.table()));
    }
    return seconds > 0 ? std::min(seconds, longest_animation_seconds) : 0;
}

std::optional<std::vector<std::string>> Model::legal_moves() const {
    const auto list = game_.legal_moves_table().list;
    PluginCall call(game_);
    if (list == nullptr || !call.accepted(list(handle_.get(), call.table()))) {
        return std::nullopt;
    }
    return call.texts;
}

std::uint32_t Model::computer_seats() const {
    PluginCall call(game_);
    std::uint32_t seats = 0;
    if (game_.has_computer_player()) {
        call.accepted(game_.computer_table().seats(handle_.get(), &seats, call.table()));
    }
    return seats;
}

void Model::advise(Advice advice, const StepSink& on_step, const Monitor& monitor) const {
    if (!game_.offers(advice)) {
        throw Unavailable(game_.info().name + " does not offer that.");
    }
    PluginCall call(game_, monitor, on_step);
    call.accepted(game_.advice_table(advice).advise(handle_.get(), call.table()));
}

std::vector<Step> Model::advise(Advice advice, const Monitor& monitor) const {
    std::vector<Step> steps;
    const StepSink keep = [&steps](const Step& step) { steps.push_back(step); };
    advise(advice, keep, monitor);
    return steps;
}

Step Model::choose(std::uint64_t seed, const Monitor& monitor) const {
    PluginCall call(game_, monitor);
    call.expect(game_.has_computer_player(), "it has no computer player");
    call.accepted(game_.computer_table().choose(handle_.get(), seed, call.table()));
    call.expect(call.last_step && !call.last_step->move.empty(), "it chose no move");
    return *call.last_step;
}

ActionResult Model::act(const Request& request, const Monitor& monitor) const {
    PluginCall call(game_, monitor);
    run_task(TaskKind::action, request, call);
    if (call.start) {
        return std::move(*call.start);
    }
    return call.last_step.value_or(Step{});
}

std::string Model::export_file(const Request& request, const Monitor& monitor) const {
    PluginCall call(game_, monitor);
    run_task(TaskKind::export_file, request, call);
    return call.joined_text();
}

void Model::run_task(TaskKind kind, const Request& request, const PluginCall& call) const {
    const auto run = game_.task_table(kind).run;
    call.expect(run != nullptr, "it has no such task");
    Arena arena;
    const pb_request converted = to_abi(request, arena);
    call.accepted(run(handle_.get(), &converted, call.table()));
}

bool is_computers_turn(const Status& status, std::uint32_t computer_seats) {
    return status.outcome == Outcome::playing && status.seat >= 0 && status.seat < 32 &&
           ((computer_seats >> static_cast<unsigned>(status.seat)) & 1U) != 0;
}

InputHandler::InputHandler(const Model& model)
    : game_(model.game()), handle_(nullptr, game_.input_table().destroy) {
    PluginCall call(game_);
    pb_input* created = nullptr;
    if (const auto create = game_.input_table().create) {
        call.accepted(create(model.handle_.get(), &created, call.table()));
    }
    handle_.reset(created);
}

InputHandler::InputHandler(const InputHandler& other)
    : game_(other.game_), handle_(nullptr, game_.input_table().destroy) {
    PluginCall call(game_);
    pb_input* created = nullptr;
    if (other.handle_) {
        call.accepted(game_.input_table().clone(other.handle_.get(), &created, call.table()));
    }
    handle_.reset(created);
}

Response InputHandler::handle(const Model& model, const Event& event) {
    PluginCall call(game_);
    const pb_event converted = to_abi(event);
    const auto result =
        game_.input_table().handle(handle_.get(), model.handle_.get(), &converted, call.table());
    return {.handled = call.accepted(result), .move = call.joined_text()};
}

InputState InputHandler::state(const Model& model) const {
    PluginCall call(game_);
    if (const auto ask = game_.input_table().state) {
        call.accepted(ask(handle_.get(), model.handle_.get(), call.table()));
    }
    return call.input_state;
}

} // namespace puzzlebox::core
