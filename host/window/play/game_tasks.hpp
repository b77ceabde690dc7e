// Runs a game's own actions and exports, with a form if they have options.
#pragma once

#include "window/play/game_handle.hpp"

namespace puzzlebox::window {

void run_action(const GameHandle& handle, const Task& action);
void run_export(const GameHandle& handle, const Task& format);

} // namespace puzzlebox::window
