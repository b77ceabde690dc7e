// Where the files of a plugin lie. In a plugin folder, NAME.so lies either there itself, or, once
// it has been installed, in NAME@N, where N counts up so that an update is one rename.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace puzzlebox::core {

/// NAME.
std::string plugin_name_of(const std::filesystem::path& library);

/// Beside the library, or if that is a link without one, beside what it leads to.
std::filesystem::path manifest_file_of(const std::filesystem::path& library);
std::filesystem::path resource_folder_of(const std::filesystem::path& library);

/// What the plugin is known by through all its updates: the path without NAME@N.
std::filesystem::path lasting_path_of(const std::filesystem::path& library);

/// Changes whenever the file does.
std::string stamp_of(const std::filesystem::path& file);

/// Changes whenever the library, its manifest or the host does.
std::string fingerprint_of(const std::filesystem::path& library);

/// The folders NAME@N in a plugin folder, by N.
std::map<int, std::filesystem::path> installed_versions(const std::filesystem::path& folder,
                                                        std::string_view name);

/// One for each name, in their order: the library that lies there itself, or else the last one
/// installed.
std::vector<std::filesystem::path> libraries_in(const std::filesystem::path& folder);

/// Whether it is certain that nothing has this name, not even a broken link.
bool is_absent(const std::filesystem::path& path);

} // namespace puzzlebox::core
