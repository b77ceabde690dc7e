// The standard library cannot wait for the disk, so this asks the system.
#pragma once

#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace puzzlebox {

/// Waits until a file, or a folder's list of files, is on the disk.
inline std::error_code flush_to_disk(const std::filesystem::path& path) {
#ifdef _WIN32
    const int file = _wopen(path.c_str(), _O_RDWR);
    const bool flushed = file >= 0 && _commit(file) == 0;
#else
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    // Some file systems have nothing to flush, and say so with EINVAL.
    const bool flushed = file >= 0 && (::fsync(file) == 0 || errno == EINVAL);
#endif
    const std::error_code error(flushed ? 0 : errno, std::generic_category());
    if (file >= 0) {
        ::close(file);
    }
    return error;
}

/// Renames a finished draft over `target`. Even after a power cut, one of the two is whole.
inline std::error_code move_into_place(const std::filesystem::path& draft,
                                       const std::filesystem::path& target) {
    std::error_code error = flush_to_disk(draft);
    if (!error) {
        std::filesystem::rename(draft, target, error);
    }
    if (!error) {
        // Windows cannot flush a folder, and the file is in place in any case.
        flush_to_disk(target.has_parent_path() ? target.parent_path() : ".");
    }
    return error;
}

} // namespace puzzlebox
