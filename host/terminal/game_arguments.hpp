#pragma once

#include "terminal/arguments.hpp"
#include "terminal/host.hpp"

namespace puzzlebox::terminal {

/// What "GAME [--OPTION VALUE]... [--preset NAME] [--seed N]" asks for.
struct GameRequest {
    core::Game game;
    Options options; ///< Those given, over those of the preset.
    std::uint64_t seed = 0;
    Options extras; ///< The values of the command's own options.
};

/// `command` names the command and declares its own options. Returns nothing after printing help.
std::optional<GameRequest> parse_game_arguments(Host& host, const Task& command,
                                                Arguments arguments);

} // namespace puzzlebox::terminal
