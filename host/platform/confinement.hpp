// Keeps a plugin's process within its rights. See docs/security.md.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace puzzlebox::platform {

/// What a confined process reaches, besides the system's libraries and fonts. A folder stands for
/// all that is in it.
struct Rights {
    using Paths = std::vector<std::filesystem::path>;

    Paths readable;
    Paths writable;
    /// Left out where they lie within something readable, though what is named inside them counts.
    Paths hidden;
    Paths output_folders;         ///< New files may be made directly in these. Canonical.
    Paths output_files;           ///< These may be made or replaced. Canonical.
    std::vector<int> descriptors; ///< Inherited ones that stay open, besides the standard three.
    bool network = false;
};

/// What this system can keep a process from.
struct Protection {
    bool files = false;
    bool programs = false;  ///< Starting one.
    bool processes = false; ///< Reaching others, the display and the session bus among them.
    bool network = false;
    std::string shortfall; ///< Unless it is whole, a sentence that says why.

    bool is_whole() const { return files && programs && processes && network; }
};

Protection available_protection();

/// For the runner, while it has one thread. It binds all later threads, and cannot be undone.
/// Throws if less than the available protection could be applied.
void confine(const Rights& rights);

} // namespace puzzlebox::platform
