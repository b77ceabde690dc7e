// What only the runner needs of the operating system.
#pragma once

#include <filesystem>
#include <string>
#include <system_error>

namespace puzzlebox::platform {

/// Why a library could not be loaded, from what Boost.DLL threw.
std::string library_error(const std::filesystem::path& file, const std::system_error& error);

/// The file to load so that the library can be rebuilt meanwhile: itself, or where the system locks
/// what is loaded, a copy in that folder.
std::filesystem::path unlocking_copy(const std::filesystem::path& library,
                                     const std::filesystem::path& folder);

/// Has `last_words` called on a thread that crashes, where hardly anything is safe to do.
void call_on_crash(void (*last_words)());

/// Leaves this thread room for those last words, even after endless recursion.
void reserve_stack_for_crash();

/// At once: no destructor runs, and no lock is waited for.
[[noreturn]] void end_process(int status);

} // namespace puzzlebox::platform
