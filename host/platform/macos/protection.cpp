#include "platform/confinement.hpp"

namespace puzzlebox::platform {

Protection available_protection() {
    return {.programs = true,
            .network = true,
            .shortfall = "On macOS, a plugin is only kept from programs and sockets."};
}

} // namespace puzzlebox::platform
