#pragma once

#include <filesystem>
#include <set>

namespace puzzlebox::core {

/// The plugins that the user has marked in one way, kept as one lasting path a line.
class PluginList {
public:
    /// A missing file is an empty list.
    explicit PluginList(std::filesystem::path file);

    bool holds(const std::filesystem::path& library) const;
    /// Throws Rejected if the file cannot be written.
    void set(const std::filesystem::path& library, bool listed);

private:
    std::filesystem::path file_;
    std::set<std::filesystem::path> plugins_;
};

} // namespace puzzlebox::core
