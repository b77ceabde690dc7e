// A plugin can make its runner send anything, so the host checks each report as it does a file.
#pragma once

#include "protocol/messages.hpp"

namespace puzzlebox::core {

/// Cuts what is shown to a size that no view chokes on. Throws protocol::Garbled for what no
/// runner in good order sends.
void make_sound(protocol::Report& report);

} // namespace puzzlebox::core
