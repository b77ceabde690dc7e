#include "terminal/commands.hpp"

#include "core/sources/new_game.hpp"
#include "core/storage/game_file.hpp"
#include "language/file_text.hpp"
#include "protocol/option_values.hpp"

#include <puzzlebox/utility/translation.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace puzzlebox::terminal {

namespace {

std::string overview(const core::Game& game, const std::vector<Task>& commands) {
    std::string text =
        fmt::format("{}: {}\n\n{}\n", game.info().name, game.info().tagline,
                    translate("To play: puzzlebox {}, or puzzle play {}", game.id(), game.id()));
    if (!commands.empty()) {
        text += translate("\nUsage: puzzle {} COMMAND [--help]\n", game.id());
    }
    for (const Task& command : commands) {
        text += fmt::format("  {:<10} {}\n", command.id, command.label);
    }
    return text;
}

/// Plugins do not know the host's own format, so a saved game reaches them as its ID.
void replace_game_files(const core::Game& game, std::vector<std::string>& sources) {
    for (std::string& source : sources) {
        if (lower_case(source).ends_with(core::game_file_ending)) {
            const auto record = core::read_game_file(
                language::text_of(read_file(path_from_utf8(source), largest_file)));
            if (record.game != game.id()) {
                throw Rejected(translate("{} is a game of {}, not of {}.", source,
                                         quote(record.game), game.id()));
            }
            source = core::game_id_of(record).value_or(source);
        }
    }
}

/// It has no deadline, since it may be waiting for its input; Ctrl+C ends it.
ExitStatus run_in_runner(Host& host, const core::Game& game, const Request& request) {
    const protocol::request::RunCommand command{game.id(), request};
    const auto runner = host.runners().borrow(game, core::handed_with(game.description(), command));
    try {
        runner->call(protocol::request::Describe{});
        runner->call(command, {.goes_on = [](const core::Delay& /*delay*/) { return true; }});
    } catch (const core::RunnerLost& lost) {
        using Kind = platform::Exit::Kind;
        const auto& exit = lost.loss().exit;
        // As in any program of the terminal, neither of these is worth a word.
        if (exit && exit->kind == Kind::unread_output) {
            return ExitStatus::negative;
        }
        if (exit && exit->kind == Kind::exited && exit->status == 0) {
            return ExitStatus::success;
        }
        if (exit && exit->kind == Kind::exited &&
            exit->status == static_cast<int>(ExitStatus::bad_input)) {
            throw Rejected(lost.what());
        }
        throw;
    }
    return ExitStatus::success;
}

} // namespace

ExitStatus plugin_command(Host& host, const core::Game& game, Arguments arguments) {
    const std::vector<Task>& commands = game.tasks(core::TaskKind::command);
    if (arguments.empty()) {
        throw Rejected(translate("A command is missing.\n\n{}", trim(overview(game, commands))));
    }
    if (is_help_flag(arguments.front())) {
        fmt::print("{}", overview(game, commands));
        return ExitStatus::success;
    }
    const auto command = std::ranges::find(commands, arguments.front(), &Task::id);
    if (command == commands.end()) {
        throw Rejected(translate("{} has no command {}.\n\n{}", game.id(), quote(arguments.front()),
                                 trim(overview(game, commands))));
    }
    const std::string program = fmt::format("puzzle {} {}", game.id(), command->id);
    if (auto request = parse_arguments(program, *command, arguments.subspan(1))) {
        request->options = protocol::checked_options(command->options, request->options);
        if (command->operand_name == "SOURCE") {
            replace_game_files(game, request->operands);
        }
        return run_in_runner(host, game, *request);
    }
    return ExitStatus::success;
}

} // namespace puzzlebox::terminal
