#pragma once

#include "platform/confinement.hpp"
#include "platform/linux/descriptor.hpp"

#include <optional>
#include <set>

namespace puzzlebox::platform {

/// Makes a command's output files on its behalf. Each function gives nothing for a file that is
/// none of them, and otherwise what the system call gave, with errno.
class Outputs {
public:
    explicit Outputs(const Rights& rights) : rights_(&rights) {}
    /// Removes the drafts that were never put in place.
    ~Outputs();
    Outputs(const Outputs&) = delete;
    Outputs& operator=(const Outputs&) = delete;

    std::optional<Descriptor> open(const std::filesystem::path& name, int flags);
    std::optional<int> rename(const std::filesystem::path& from, const std::filesystem::path& to);
    std::optional<int> remove(const std::filesystem::path& name);

private:
    bool may_replace(const std::filesystem::path& file) const;
    bool may_make(const std::filesystem::path& file) const;

    const Rights* rights_;
    std::set<std::filesystem::path> made_;
};

} // namespace puzzlebox::platform
