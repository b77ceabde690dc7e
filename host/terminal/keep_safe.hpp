#pragma once

#include "core/storage/game_record.hpp"
#include "terminal/host.hpp"

namespace puzzlebox::terminal {

/// Stores a new game, which may have cost money, or else writes it to a temporary file. Returns the
/// arguments with which `puzzlebox` opens it.
std::vector<std::string> keep_safe(Host& host, const core::GameRecord& record);

/// Says where, and returns the file's name.
std::string keep_in_temporary_file(const core::GameRecord& record);

} // namespace puzzlebox::terminal
