#include "core/plugins/plugin_files.hpp"

#include "platform/platform.hpp"

#include <puzzlebox/utility/files.hpp>
#include <puzzlebox/utility/text.hpp>

#include <fmt/format.h>
#include <uv.h>

namespace puzzlebox::core {

namespace fs = std::filesystem;

namespace {

/// The two parts of NAME@N.
std::optional<std::pair<std::string, int>> as_installed_version(const fs::path& folder) {
    const std::string name = to_utf8(folder.filename());
    const std::size_t at = name.rfind('@');
    const auto number = at != std::string::npos ? parse_integer(name.substr(at + 1)) : std::nullopt;
    return number ? std::optional(std::pair(name.substr(0, at), *number)) : std::nullopt;
}

} // namespace

std::string plugin_name_of(const fs::path& library) {
    return to_utf8(library.stem());
}

fs::path manifest_file_of(const fs::path& library) {
    fs::path beside = fs::path(library).replace_extension(".json");
    std::error_code error;
    if (!is_absent(beside) || !fs::is_symlink(library, error)) {
        return beside;
    }
    fs::path target = fs::canonical(library, error);
    return error ? beside : target.replace_extension(".json");
}

fs::path resource_folder_of(const fs::path& library) {
    return manifest_file_of(library).replace_extension(".resources");
}

fs::path lasting_path_of(const fs::path& library) {
    const auto version = as_installed_version(library.parent_path());
    const bool is_installed = version && version->first == plugin_name_of(library);
    return is_installed ? library.parent_path().parent_path() / library.filename() : library;
}

std::string stamp_of(const fs::path& file) {
    // On Windows, std::filesystem gives only whole seconds.
    uv_fs_t request;
    const bool found = uv_fs_stat(nullptr, &request, to_utf8(file).c_str(), nullptr) == 0;
    const uv_stat_t status = found ? request.statbuf : uv_stat_t{};
    uv_fs_req_cleanup(&request);
    return fmt::format("{}/{}/{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

std::string fingerprint_of(const fs::path& library) {
    return fmt::format("{}/{}/{}", PUZZLEBOX_VERSION, stamp_of(library),
                       stamp_of(manifest_file_of(library)));
}

std::map<int, fs::path> installed_versions(const fs::path& folder, std::string_view name) {
    std::map<int, fs::path> versions;
    std::error_code ignored;
    for (const fs::path& entry : fs::directory_iterator(folder, ignored)) {
        if (const auto version = as_installed_version(entry); version && version->first == name) {
            versions[version->second] = entry;
        }
    }
    return versions;
}

std::vector<fs::path> libraries_in(const fs::path& folder) {
    std::map<fs::path, std::map<int, fs::path>> candidates;
    std::error_code ignored;
    for (const fs::path& entry : fs::directory_iterator(folder, ignored)) {
        const auto version = as_installed_version(entry);
        const fs::path file =
            version
                ? entry / path_from_utf8(version->first + std::string(platform::plugin_ending()))
                : entry;
        if (lower_case(to_utf8(file.extension())) == platform::plugin_ending() &&
            fs::is_regular_file(file, ignored)) {
            candidates[file.filename()]
                      [version ? version->second : std::numeric_limits<int>::max()] = file;
        }
    }
    std::vector<fs::path> libraries;
    libraries.reserve(candidates.size());
    for (const auto& [name, ranked] : candidates) {
        libraries.push_back(ranked.rbegin()->second);
    }
    return libraries;
}

bool is_absent(const fs::path& path) {
    std::error_code ignored;
    return fs::symlink_status(path, ignored).type() == fs::file_type::not_found;
}

} // namespace puzzlebox::core
