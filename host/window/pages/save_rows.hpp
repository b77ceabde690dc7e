#pragma once

#include "window/pages/save_list.hpp"

#include <deque>

namespace puzzlebox::window {

/// The list of all saved games, of which only the parts that were looked at last are in memory.
/// What is not there yet is fetched, and then reported.
class SaveRows {
public:
    struct Listener {
        std::function<void(std::size_t count)> on_loaded;
        std::function<void(std::size_t row)> on_row_change;
        std::function<void(const std::string&)> on_failure;
    };

    SaveRows(Services& services, Listener listener);

    /// Starts afresh.
    void load();

    /// Null until it has come.
    const core::SaveSummary* summary(std::size_t row);
    std::optional<graphics::Surface> thumbnail(std::size_t row, int side);

    /// Calls `use` with the games in these rows, which must be in order. If the list has changed
    /// meanwhile, it is loaded again instead.
    void resolve(const std::vector<std::size_t>& rows,
                 const std::function<void(const std::vector<core::SaveSummary>&)>& use);

private:
    struct Part {
        std::size_t first = 0;
        std::vector<core::SaveSummary> saves;
        core::Job job;
    };

    struct Thumbnail {
        std::size_t row = 0;
        std::optional<graphics::Surface> picture;
        core::Job job;
    };

    /// Changes whenever rows would shift.
    using Edition = std::pair<std::size_t, core::SaveId>;
    static Edition edition_of(const core::Store& store);

    const core::SaveSummary* known_summary(std::size_t row) const;

    Services* services_;
    Listener listener_;
    Edition edition_;
    core::Job loading_;
    core::Job resolving_;
    std::deque<Part> parts_;
    std::deque<Thumbnail> thumbnails_;
};

} // namespace puzzlebox::window
