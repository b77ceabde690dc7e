#include "platform/confinement.hpp"

#include <cstdint>
#include <stdexcept>

// Declared here because <sandbox.h> marks it as deprecated, though nothing replaces it.
extern "C" int sandbox_init(const char* profile, std::uint64_t flags, char** error);

namespace puzzlebox::platform {

void confine(const Rights& rights) {
    std::string profile = "(version 1) (allow default) (deny process-fork process-exec)";
    profile += rights.network ? "" : " (deny network*)";
    char* error = nullptr;
    if (sandbox_init(profile.c_str(), 0, &error) != 0) {
        throw std::runtime_error(std::string("Cannot enter the sandbox: ") + error);
    }
}

} // namespace puzzlebox::platform
