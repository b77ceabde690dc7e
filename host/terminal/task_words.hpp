// The words of `puzzle play` for a game's own actions and for exports. A line is theirs only if it
// names one that exists, since any other line may be a move.
#pragma once

#include "core/play/tasks.hpp"
#include "terminal/host.hpp"
#include "terminal/narrator.hpp"

namespace puzzlebox::terminal {

/// Whether it was "do ACTION [OPTIONS]". `next` is set if the action has made another game.
bool try_action(Host& host, Narrator& narrator, std::string_view line,
                std::optional<core::NewGame>& next);

/// Whether it was "export FILE [OPTIONS]" or "render FILE".
bool try_export(Host& host, Narrator& narrator, std::string_view line);

/// The lines of help that apply to the game.
std::string task_help(const core::Game& game);

} // namespace puzzlebox::terminal
