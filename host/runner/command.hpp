#pragma once

#include "runner/plugin/game.hpp"

namespace puzzlebox::runner {

/// Until now the plugin has printed to the log. For its command, and only for that, it gets the
/// standard streams that the host has passed on.
void run_with_hosts_streams(const Game& game, const Request& request);

} // namespace puzzlebox::runner
