// A .puzzleplugin: a ZIP archive of NAME.json, NAME.resources/, and for each platform a folder such
// as linux-x86_64/ with the library.
#pragma once

#include "core/install/archive.hpp"
#include "core/runners/runners.hpp"

namespace puzzlebox::core {

inline constexpr std::string_view bundle_ending = ".puzzleplugin";

/// A plugin for this platform, as it is to be installed.
struct Package {
    std::string name;
    std::optional<Manifest> manifest;
    Archive files; ///< The library, the manifest and the resources.
};

/// None of these runs the plugin's code. They throw Rejected, with a sentence about "it".
Package read_bundle(std::string_view bytes);
/// A library that is in no bundle, with the manifest and the resources that lie beside it.
Package read_loose_plugin(const std::filesystem::path& library);

/// Of builds of one plugin for different platforms. The manifest and the resources are those beside
/// the first. A build for this platform is tried, and fills in what the manifest does not state.
/// Throws Rejected.
std::string pack_bundle(const std::vector<std::filesystem::path>& libraries, Runners& runners);

} // namespace puzzlebox::core
