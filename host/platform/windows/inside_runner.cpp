#include "platform/inside_runner.hpp"
#include "platform/windows/win32.hpp"

#include <csignal>
#include <cstdlib>

namespace puzzlebox::platform {

namespace {

void (*crash_listener)() = nullptr;

LONG WINAPI on_exception(EXCEPTION_POINTERS* details) {
    crash_listener();
    end_process(static_cast<int>(details->ExceptionRecord->ExceptionCode));
}

void on_abort(int /*signal_number*/) {
    crash_listener();
    // As abort would, but without its message box.
    end_process(3);
}

} // namespace

std::filesystem::path unlocking_copy(const std::filesystem::path& library,
                                     const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::error_code error;
    // Those that are loaded cannot be removed, and fresh ones are about to be.
    for (const fs::path& earlier : fs::directory_iterator(folder, error)) {
        if (fs::file_time_type::clock::now() - fs::last_write_time(earlier, error) >
            std::chrono::minutes(1)) {
            fs::remove_all(earlier, error);
        }
    }
    const fs::path copy = folder / std::to_string(GetCurrentProcessId()) / library.filename();
    fs::create_directories(copy.parent_path(), error);
    SetDllDirectoryW(library.parent_path().c_str());
    return CopyFileW(library.c_str(), copy.c_str(), FALSE) != FALSE ? copy : library;
}

void call_on_crash(void (*last_words)()) {
    crash_listener = last_words;
    SetUnhandledExceptionFilter(on_exception);
    std::signal(SIGABRT, on_abort);
}

void reserve_stack_for_crash() {
    ULONG spare_stack = 65536;
    SetThreadStackGuarantee(&spare_stack);
}

void end_process(int status) {
    // ExitProcess would wait for a library that hangs while it loads.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    std::_Exit(status);
}

} // namespace puzzlebox::platform
