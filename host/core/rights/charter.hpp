// Turns a permit into what a runner is started with.
#pragma once

#include "core/rights/handed.hpp"
#include "core/rights/permit.hpp"
#include "protocol/messages.hpp"

namespace puzzlebox::core {

/// Makes the plugin's cache folder, since only what exists can be allowed.
protocol::Charter charter_for(const std::filesystem::path& library, const Permit& permit,
                              const Handed& handed, const Folders& folders);

/// As NAME=VALUE. Nothing if it gets all of the host's.
std::optional<std::vector<std::string>> environment_for(const Permit& permit,
                                                        const protocol::Charter& charter);

} // namespace puzzlebox::core
