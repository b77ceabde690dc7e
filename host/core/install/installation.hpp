// Changes to the user's own plugin folder. None of them touches a saved game.
#pragma once

#include "core/install/offer.hpp"

namespace puzzlebox::core {

/// Whether it lies in the user's plugin folder, and so can be updated and removed.
bool is_users_own(const std::filesystem::path& library, const Folders& user);

/// Whether only PUZZLEBOX_PLUGIN_PATH leads to it. An author's bundle may be installed beside it.
bool is_in_development(const std::filesystem::path& library, const Folders& user);

/// Slow. Unpacks the plugin out of sight, tries it under its rights, and puts it in place in one
/// step, so that a failure at any moment leaves the old version whole. Returns its games. Throws
/// Rejected.
std::vector<Game> install(const Offer& offer, const Catalogue& catalogue, Runners& runners);

/// With its cache and its log. Throws Rejected, also if it is not the user's own.
void remove_plugin(const std::filesystem::path& library, Runners& runners);

} // namespace puzzlebox::core
