#include "platform/confinement.hpp"

#include "platform/windows/win32.hpp"

#include <stdexcept>

namespace puzzlebox::platform {

void confine(const Rights& /*rights*/) {
    // The job lasts as long as its process. Without the handle, nothing can loosen it.
    const Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_BASIC_LIMIT_INFORMATION limits{.LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
                                             .ActiveProcessLimit = 1};
    if (!job ||
        SetInformationJobObject(job.get(), JobObjectBasicLimitInformation, &limits,
                                sizeof limits) == FALSE ||
        AssignProcessToJobObject(job.get(), GetCurrentProcess()) == FALSE) {
        throw std::runtime_error("Cannot enter a job object: " + system_message(GetLastError()));
    }
}

} // namespace puzzlebox::platform
