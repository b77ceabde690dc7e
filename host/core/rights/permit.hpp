#pragma once

#include "core/rights/manifest.hpp"
#include "core/system/folders.hpp"
#include "platform/confinement.hpp"

namespace puzzlebox::core {

/// What a plugin is meant to reach. What it does reach also depends on the system's protection.
struct Permit {
    std::optional<Manifest> manifest;
    bool confined_by_user = false; ///< Matters only without a manifest.

    /// Throws Rejected if its manifest is faulty.
    static Permit of(const std::filesystem::path& library, const Folders& folders);

    /// Otherwise it may do all that the user can.
    bool is_limited() const { return manifest || confined_by_user; }
    Manifest limits() const { return manifest.value_or(Manifest{}); }
    bool is_confined(const platform::Protection& protection) const {
        return is_limited() && protection.is_whole();
    }
    bool asks_for_more_than(const Permit& earlier) const;
};

/// In a word or three: "confined, network".
std::string summary_of(const Permit& permit, const platform::Protection& protection);

/// In sentences: all that it can do, and no claim that is not enforced.
std::vector<std::string> explanation_of(const Permit& permit,
                                        const platform::Protection& protection);

/// What it is kept from, by the names of Protection's members.
std::vector<std::string> enforced_on(const Permit& permit, const platform::Protection& protection);

} // namespace puzzlebox::core
