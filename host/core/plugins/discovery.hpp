// Finds the plugins. A new or changed one is described by a runner, and the description is cached.
// A failure never is, since its cause may pass.
#pragma once

#include "core/plugins/catalogue.hpp"
#include "core/runners/runners.hpp"

namespace puzzlebox::core {

struct Discovery {
    std::vector<std::filesystem::path> folders; ///< Earlier ones win.
    Folders user;

    static Discovery standard(const Folders& user) { return {user.plugin_search_path(), user}; }

    /// Quick. Changes whenever a search might find something else.
    std::string stamp() const;
};

/// What is known without starting a process.
Catalogue survey(const Discovery& discovery);

struct Search {
    /// With it, the search ends as soon as the catalogue is settled for this game.
    std::string wanted;
    /// Called on other threads, one at a time, as the catalogue grows.
    std::function<void(const Catalogue&)> on_growth;
    Monitor monitor;
};

/// Slow if there are plugins that are not known yet.
Catalogue discover(const Discovery& discovery, Runners& runners, const Search& search = {});

/// Slow. Throws, with a sentence about "it", if the file is no plugin that can be used.
std::vector<Game> describe_plugin(Runners& runners, const std::filesystem::path& file,
                                  const Waiting& waiting = {});

} // namespace puzzlebox::core
