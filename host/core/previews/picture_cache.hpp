#pragma once

#include "core/storage/database.hpp"
#include "protocol/pictures.hpp"

#include <functional>

namespace puzzlebox::core {

/// Keeps the latest few hundred small pictures in a file that is safe to delete. They are plain
/// pixels, so that reading them takes no decoder. A cache that fails only costs time. For one
/// thread.
class PictureCache {
public:
    struct Key {
        std::string subject; ///< What it shows.
        int side = 0;
        protocol::Theme theme = protocol::Theme::light;
    };

    explicit PictureCache(std::filesystem::path file) : file_(std::move(file)) {}

    /// `stamp` stands for the subject's state. Without one, any will do.
    std::optional<protocol::Image> find(const Key& key, const std::optional<std::string>& stamp);
    void keep(const Key& key, const std::string& stamp, const protocol::Image& image);
    void forget(const std::vector<std::string>& subjects);

private:
    void use(const std::function<void(Database&)>& work);

    std::filesystem::path file_;
    std::optional<Database> database_;
};

} // namespace puzzlebox::core
