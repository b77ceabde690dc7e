// The parts of a Linux system that hold nothing of the user's, and that libraries expect to find.
#pragma once

#include "platform/confinement.hpp"

namespace puzzlebox::platform {

/// Libraries, fonts, locales, and what a process may know about itself.
Rights::Paths system_files();

/// For name lookup and certificates.
Rights::Paths network_files();

/// What any process may write to.
Rights::Paths system_sinks();

} // namespace puzzlebox::platform
