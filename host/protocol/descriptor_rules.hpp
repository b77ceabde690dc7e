// What a game's description must satisfy before the host builds anything from it.
#pragma once

#include "protocol/description.hpp"

namespace puzzlebox::protocol {

/// Each throws Rejected, naming the first fault.
void require_valid(const GameInfo& info);
void require_valid(const Description& description);

/// Lower-case letters and digits, with "-" and "." only inside.
bool is_identifier(std::string_view text);

} // namespace puzzlebox::protocol
