#include "window/pages/save_rows.hpp"

namespace puzzlebox::window {

namespace {

using Summaries = std::vector<core::SaveSummary>;

constexpr std::size_t rows_to_a_part = 64;
constexpr std::size_t most_parts = 6;
/// More than a screen shows.
constexpr std::size_t most_thumbnails = 64;

} // namespace

SaveRows::SaveRows(Services& services, Listener listener)
    : services_(&services), listener_(std::move(listener)) {}

SaveRows::Edition SaveRows::edition_of(const core::Store& store) {
    const Summaries latest = store.summaries(0, 1);
    return {store.count(), latest.empty() ? 0 : latest.front().id};
}

void SaveRows::load() {
    const auto read = [](const core::Store& store) {
        return std::pair(edition_of(store), store.summaries(0, rows_to_a_part));
    };
    const auto use = [this](const std::pair<Edition, Summaries>& found) {
        edition_ = found.first;
        thumbnails_.clear();
        parts_.clear();
        parts_.push_back({0, found.second});
        listener_.on_loaded(edition_.first);
    };
    loading_ = services_->read_store(read, use, listener_.on_failure);
}

const core::SaveSummary* SaveRows::known_summary(std::size_t row) const {
    const auto part = std::ranges::find(parts_, row - row % rows_to_a_part, &Part::first);
    return part != parts_.end() && row - part->first < part->saves.size()
               ? &part->saves[row - part->first]
               : nullptr;
}

const core::SaveSummary* SaveRows::summary(std::size_t row) {
    const std::size_t first = row - row % rows_to_a_part;
    if (std::ranges::count(parts_, first, &Part::first) == 0) {
        if (parts_.size() == most_parts) {
            parts_.pop_front();
        }
        // A deque's other members stay where they are.
        Part* const part = &parts_.emplace_back(Part{first});
        const auto use = [this, part](const Summaries& saves) {
            part->saves = saves;
            for (std::size_t changed = part->first,
                             end = std::min(changed + saves.size(), edition_.first);
                 changed < end; ++changed) {
                listener_.on_row_change(changed);
            }
        };
        part->job = services_->read_store(
            [first](const core::Store& store) { return store.summaries(first, rows_to_a_part); },
            use, listener_.on_failure);
    }
    return known_summary(row);
}

std::optional<graphics::Surface> SaveRows::thumbnail(std::size_t row, int side) {
    if (const auto known = std::ranges::find(thumbnails_, row, &Thumbnail::row);
        known != thumbnails_.end()) {
        return known->picture;
    }
    if (const core::SaveSummary* const save = summary(row)) {
        if (thumbnails_.size() == most_thumbnails) {
            thumbnails_.pop_front();
        }
        Thumbnail* const wanted = &thumbnails_.emplace_back(Thumbnail{row});
        wanted->job = fetch_thumbnail(*services_, *save, side,
                                      [this, wanted, side](const graphics::Surface& picture) {
                                          wanted->picture = picture.scaled(side, side);
                                          listener_.on_row_change(wanted->row);
                                      });
    }
    return std::nullopt;
}

void SaveRows::resolve(const std::vector<std::size_t>& rows,
                       const std::function<void(const Summaries&)>& use) {
    Summaries known;
    for (const std::size_t row : rows) {
        if (const core::SaveSummary* const save = known_summary(row)) {
            known.push_back(*save);
        }
    }
    if (known.size() == rows.size()) {
        use(known);
        return;
    }
    const auto read = [rows, edition = edition_](const core::Store& store) {
        const Summaries stretch = store.summaries(rows.front(), rows.back() - rows.front() + 1);
        Summaries chosen;
        if (edition_of(store) == edition) {
            std::ranges::transform(rows, std::back_inserter(chosen),
                                   [&](std::size_t row) { return stretch.at(row - rows.front()); });
        }
        return chosen;
    };
    resolving_ = services_->read_store(
        read, [this, use](const Summaries& chosen) { chosen.empty() ? load() : use(chosen); },
        listener_.on_failure);
}

} // namespace puzzlebox::window
