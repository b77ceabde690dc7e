#include "core/plugins/game.hpp"

#include "core/plugins/descriptor_rules.hpp"
#include "core/plugins/plugin_call.hpp"

#include <puzzlebox/bridge/descriptor_conversions.hpp>
#include <puzzlebox/bridge/frame_conversions.hpp>

#include <fmt/format.h>

#include <array>

namespace puzzlebox::core {

using bridge::Arena;
using bridge::padded;
using bridge::to_abi;

struct Game::Loaded {
    pb_game game;
    pb_model_table model;
    pb_renderer_table renderer;
    pb_input_table input;
    GameInfo info;
    std::filesystem::path file;

    /// All zero if the game lacks the ability.
    template <typename Table>
    Table ability(std::string_view name) const {
        const void* const table = game.ability != nullptr ? game.ability(to_abi(name)) : nullptr;
        return padded(static_cast<const Table*>(table));
    }

    bool has_required_functions() const {
        const auto all_set = [](auto... functions) { return ((functions != nullptr) && ...); };
        return all_set(game.create, model.create, model.clone, model.destroy, model.apply,
                       model.status, model.describe, renderer.extent, renderer.draw,
                       input.handle) &&
               (input.create == nullptr || all_set(input.clone, input.destroy));
    }
};

Game::Game(const pb_game* table, std::filesystem::path file) {
    const pb_game game = padded(table);
    loaded_ = std::make_shared<const Loaded>(Loaded{game, padded(game.model), padded(game.renderer),
                                                    padded(game.input), bridge::from_abi(table),
                                                    std::move(file)});
    if (!loaded_->has_required_functions()) {
        throw Rejected(fmt::format("The game {} lacks a required function.", quote(id())));
    }
    require_valid(info());
    for (const TaskKind kind : {TaskKind::action, TaskKind::export_file, TaskKind::command}) {
        require_valid(tasks(kind));
    }
}

const GameInfo& Game::info() const {
    return loaded_->info;
}

const std::filesystem::path& Game::file() const {
    return loaded_->file;
}

Start Game::create(const Options& options, std::uint64_t seed, const Monitor& monitor) const {
    Arena arena;
    PluginCall call(*this, monitor);
    call.accepted(loaded_->game.create(to_abi(options, arena), seed, call.table()));
    call.expect(call.start.has_value(), "it created no game");
    return std::move(*call.start);
}

std::optional<Start> Game::open(std::string_view name, std::string_view bytes, std::uint64_t seed,
                                const Monitor& monitor) const {
    const auto table = loaded_->ability<pb_open_files_table>(PB_ABILITY_OPEN_FILES);
    PluginCall call(*this, monitor);
    if (table.open == nullptr ||
        !call.accepted(table.open(to_abi(name), to_abi(bytes), seed, call.table()))) {
        return std::nullopt;
    }
    call.expect(call.start.has_value(), "it opened no game");
    return std::move(call.start);
}

std::vector<std::string> Game::file_endings() const {
    return bridge::from_abi(loaded_->ability<pb_open_files_table>(PB_ABILITY_OPEN_FILES).endings);
}

Questions Game::questions() const {
    const auto table = loaded_->ability<pb_questions_table>(PB_ABILITY_QUESTIONS);
    PluginCall call(*this);
    if (table.ask != nullptr) {
        call.accepted(table.ask(call.table()));
    }
    return {.introduction = call.last_step.value_or(Step{}).sentence, .options = call.texts};
}

bool Game::offers(Advice advice) const {
    return advice_table(advice).advise != nullptr;
}

bool Game::has_computer_player() const {
    const pb_computer_player_table table = computer_table();
    return table.seats != nullptr && table.choose != nullptr;
}

std::vector<Task> Game::tasks(TaskKind kind) const {
    const pb_task_table table = task_table(kind);
    return bridge::collect(table.tasks, table.run != nullptr ? table.task_count : 0,
                           [](const pb_task* task) { return bridge::from_abi(task); });
}

void Game::run_command(const Request& request, const Monitor& monitor) const {
    const pb_task_table table = task_table(TaskKind::command);
    Arena arena;
    PluginCall call(*this, monitor);
    call.expect(table.run != nullptr, "it has no commands");
    const pb_request converted = to_abi(request, arena);
    call.accepted(table.run(nullptr, &converted, call.table()));
}

bool Game::draw_cover(const pb_canvas* canvas, const Frame& frame) const {
    Arena arena;
    PluginCall call(*this);
    const pb_frame converted = to_abi(frame, arena);
    const auto draw = renderer_table().draw_cover;
    return draw != nullptr && call.accepted(draw(&converted, canvas, call.table()));
}

const pb_model_table& Game::model_table() const {
    return loaded_->model;
}

const pb_renderer_table& Game::renderer_table() const {
    return loaded_->renderer;
}

const pb_input_table& Game::input_table() const {
    return loaded_->input;
}

pb_advice_table Game::advice_table(Advice advice) const {
    constexpr std::array names{PB_ABILITY_HINT, PB_ABILITY_SOLVE, PB_ABILITY_ANALYSIS,
                               PB_ABILITY_REVIEW};
    return loaded_->ability<pb_advice_table>(names.at(static_cast<std::size_t>(advice)));
}

pb_task_table Game::task_table(TaskKind kind) const {
    constexpr std::array names{PB_ABILITY_ACTIONS, PB_ABILITY_EXPORTS, PB_ABILITY_COMMANDS};
    return loaded_->ability<pb_task_table>(names.at(static_cast<std::size_t>(kind)));
}

pb_computer_player_table Game::computer_table() const {
    return loaded_->ability<pb_computer_player_table>(PB_ABILITY_COMPUTER_PLAYER);
}

pb_legal_moves_table Game::legal_moves_table() const {
    return loaded_->ability<pb_legal_moves_table>(PB_ABILITY_LEGAL_MOVES);
}

} // namespace puzzlebox::core
