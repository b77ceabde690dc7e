#include "platform/confinement.hpp"

namespace puzzlebox::platform {

Protection available_protection() {
    return {.programs = true, .shortfall = "On Windows, a plugin is only put in a job object."};
}

} // namespace puzzlebox::platform
