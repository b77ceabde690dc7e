#pragma once

#include "core/install/bundle.hpp"
#include "core/plugins/catalogue.hpp"

namespace puzzlebox::core {

/// A plugin that could be installed: all that the user has to agree to. It holds the files, so what
/// is installed is what was agreed.
struct Offer {
    Package package;
    Permit permit;
    std::optional<Library> replaced; ///< The installed version.

    /// Runs none of its code. The file is a bundle or a library. Throws Rejected.
    static Offer of(const std::filesystem::path& file, const Catalogue& catalogue,
                    const Folders& user);

    /// As the plugin states it.
    std::string title() const;
    /// Name, author, version, and what it replaces.
    std::vector<Pair> facts() const;
    /// Whether it is new, has full rights, is by another author, or needs more than the installed
    /// version.
    bool needs_agreement() const;
    /// About an update that needs agreement, a sentence that says why.
    std::string warning() const;
};

/// By its ending: a bundle or a library.
bool is_plugin_file(const std::filesystem::path& file);

} // namespace puzzlebox::core
