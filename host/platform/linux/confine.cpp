#include "platform/confinement.hpp"

#include "platform/linux/call_filter.hpp"
#include "platform/linux/landlock.hpp"
#include "platform/linux/output_broker.hpp"

#include <linux/capability.h>
#include <sys/prctl.h>

#include <array>
#include <set>

namespace puzzlebox::platform {

namespace {

/// What was opened before is not checked again, and the host may have let anything through.
void close_descriptors_except(const std::vector<int>& kept) {
    std::set<int> strays;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
        strays.insert(std::stoi(entry.path().filename()));
    }
    for (const int descriptor : strays) {
        if (descriptor > STDERR_FILENO && std::ranges::count(kept, descriptor) == 0) {
            close(descriptor);
        }
    }
}

/// For when root plays. Landlock alone then decides about files, as the other powers go.
void drop_capabilities() {
    __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> held{};
    succeeded(syscall(SYS_capget, &header, held.data()), "Cannot read the capabilities");
    const std::uint32_t kept = held.front().effective & CAP_TO_MASK(CAP_DAC_OVERRIDE);
    held = {{{.effective = kept, .permitted = kept}}};
    succeeded(syscall(SYS_capset, &header, held.data()), "Cannot drop the capabilities");
}

} // namespace

void confine(const Rights& rights) {
    const Protection protection = available_protection();
    close_descriptors_except(rights.descriptors);
    succeeded(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "Cannot give up privileges");
    if (protection.files) {
        if (!rights.output_folders.empty() || !rights.output_files.empty()) {
            start_output_broker(rights);
        }
        restrict_files(rights);
    }
    drop_capabilities();
    if (protection.programs) {
        restrict_calls(rights.network);
    }
}

} // namespace puzzlebox::platform
