#pragma once

#include "support/process.hpp"

#include <filesystem>

namespace puzzlebox::testing {

/// A plugin's file name on this system.
std::string plugin_file(const std::string& name);

/// The paths of the built programs, the bundled plugins and those made for tests.
std::string program_path(const std::string& name);
std::string bundled_plugin(const std::string& name);
std::string test_plugin(const std::string& name);

/// The contents of a file in tests/data.
std::string test_data(const std::string& name);

/// A user of the built programs, with a home folder of their own. Of the plugins that lie beside
/// the programs they see only the bundled ones. Under CTest, their cache already describes those.
class Sandbox {
public:
    Sandbox();

    /// A file in the home folder: as a path, and as UTF-8 text for a command. On Windows, plain
    /// conversion between the two would spoil letters outside ASCII.
    std::filesystem::path operator/(const std::string& name) const;
    std::string path(const std::string& name) const;

    /// Writes a file, and returns its path.
    std::string file(const std::string& name, std::string_view contents) const;

    /// Copies a plugin, with its resources, into the user's plugin folder.
    void install(const std::filesystem::path& plugin) const;

    /// Runs `puzzle` to its end.
    Finished puzzle(std::vector<std::string> arguments, const std::string& input = {}) const;

    Environment environment;

private:
    TemporaryFolder home_;
};

} // namespace puzzlebox::testing
