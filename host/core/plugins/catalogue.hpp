#pragma once

#include "core/plugins/game.hpp"
#include "core/rights/permit.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace puzzlebox::core {

/// A file in one of the plugin folders.
struct Library {
    enum class State { described, failed, disabled, unknown };

    std::filesystem::path file;
    State state = State::unknown;
    std::vector<Game> games;      ///< Unless it is described, those that it held when it last was.
    std::string reason;           ///< Why it failed.
    bool was_slow = false;        ///< Last time it did not load in time.
    std::optional<Permit> permit; ///< Nothing if its manifest is faulty.
};

/// What a plugin says of itself, in its manifest or else through its first game.
struct Credit {
    std::string name;
    std::string author;
    std::string version;
};

Credit credit_of(const Library& library);

struct PluginFailure {
    std::filesystem::path file;
    std::string reason;
};

/// The games that can be played, and the plugins that could not be used, as far as they are known.
class Catalogue {
public:
    Catalogue() = default;

    /// Of two games with one id, the earlier wins, and the other is listed as shadowed.
    explicit Catalogue(std::vector<Library> libraries);

    const std::vector<Library>& libraries() const { return libraries_; }

    /// In the order in which they were found.
    const std::vector<Game>& games() const { return games_; }
    const std::vector<PluginFailure>& failures() const { return failures_; }

    /// Those that the player has switched off. Their code is not loaded.
    std::vector<std::filesystem::path> disabled() const;

    /// Whether every library is known.
    bool is_complete() const;

    /// Whether knowing more would not change what this id means. A library that was too slow last
    /// time holds up no game but its own.
    bool is_settled_for(std::string_view id) const;

    /// Null if there is none. Ids match in either letter case.
    const Game* find(std::string_view id) const;

    /// Null if there is none.
    const Library* library_at(const std::filesystem::path& file) const;
    /// A plugin that has failed or is disabled, and seems to hold the game. Null if there is none.
    const Library* unused_library_of(std::string_view id) const;
    bool misses(std::string_view id) const { return unused_library_of(id) != nullptr; }

    /// Throws Rejected, with the reason why its plugin failed, or else the games that there are.
    const Game& require(std::string_view id) const;

private:
    std::vector<Library> libraries_;
    std::vector<Game> games_;
    std::vector<PluginFailure> failures_;
};

} // namespace puzzlebox::core
