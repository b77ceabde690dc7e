#include "platform/linux/output_rules.hpp"

#include <puzzlebox/utility/flush.hpp>

#include <fcntl.h>

#include <algorithm>

namespace puzzlebox::platform {

namespace fs = std::filesystem;

namespace {

/// In its real folder. A link at the end is not followed, here or later.
fs::path located(const fs::path& name) {
    std::error_code error;
    const fs::path folder = fs::canonical(fs::absolute(name, error).parent_path(), error);
    return error ? fs::path() : folder / name.filename();
}

/// As the SDK's write_file names them.
bool is_draft(const fs::path& file) {
    return file.filename().native().starts_with(".puzzlebox-") && file.extension() == ".part";
}

} // namespace

Outputs::~Outputs() {
    for (const fs::path& file : made_) {
        if (is_draft(file)) {
            unlink(file.c_str());
        }
    }
}

std::optional<Descriptor> Outputs::open(const fs::path& name, int flags) {
    const fs::path file = located(name);
    const bool is_own = may_replace(file);
    if (!is_own && ((flags & O_CREAT) == 0 || !may_make(file))) {
        return std::nullopt;
    }
    const bool is_new = access(file.c_str(), F_OK) != 0;
    const int kept = flags & (O_ACCMODE | O_CREAT | O_EXCL | O_TRUNC | O_APPEND);
    Descriptor opened(::open(file.c_str(), kept | O_NOFOLLOW | (is_own ? 0 : O_EXCL), 0666));
    if (opened.is_open() && is_new) {
        made_.insert(file);
    }
    return opened;
}

std::optional<int> Outputs::rename(const fs::path& from, const fs::path& to) {
    const fs::path source = located(from);
    const fs::path target = located(to);
    if (!made_.contains(source) || !(may_replace(target) || may_make(target))) {
        return std::nullopt;
    }
    // The command may neither change a mode nor open the folder to flush it.
    std::error_code ignored;
    if (const fs::file_status old = fs::symlink_status(target, ignored); fs::is_regular_file(old)) {
        fs::permissions(source, old.permissions(), ignored);
    }
    if (const std::error_code error = move_into_place(source, target)) {
        errno = error.value();
        return -1;
    }
    made_.erase(source);
    made_.insert(target);
    return 0;
}

std::optional<int> Outputs::remove(const fs::path& name) {
    const fs::path file = located(name);
    return made_.erase(file) > 0 ? std::optional(unlink(file.c_str())) : std::nullopt;
}

bool Outputs::may_replace(const fs::path& file) const {
    return made_.contains(file) || std::ranges::count(rights_->output_files, file) > 0;
}

bool Outputs::may_make(const fs::path& file) const {
    std::error_code ignored;
    if (fs::symlink_status(file, ignored).type() != fs::file_type::not_found) {
        return false;
    }
    const fs::path folder = file.parent_path();
    const bool in_output_folder = std::ranges::count(rights_->output_folders, folder) > 0;
    if (is_draft(file)) {
        return in_output_folder ||
               std::ranges::count(rights_->output_files, folder, &fs::path::parent_path) > 0;
    }
    // Shells and other programs run what they find in files such as .profile.
    return in_output_folder && !file.filename().native().starts_with('.');
}

} // namespace puzzlebox::platform
