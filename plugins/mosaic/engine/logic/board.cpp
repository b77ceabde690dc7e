#include "logic/board.hpp"

#include <algorithm>
#include <limits>

namespace mosaic {
namespace {

/// A cell's own bit, as seen from the block at `position` around it.
constexpr BlockMask bit_seen_from(int position) {
    return bit_at(block_cells - 1 - position);
}

} // namespace

Board::Board(const Grid& grid)
    : size_(grid.size()), stride_(size_.width + 2 * margin),
      squares_(static_cast<std::size_t>(stride_) * (size_.height + 2 * margin)),
      window_(grid.cells()) {
    for (int position = 0; position < block_cells; ++position) {
        block_offsets_[position] = (position / 3 - 1) * stride_ + position % 3 - 1;
    }
    for (std::size_t index = 0; index < overlaps.size(); ++index) {
        overlap_offsets_[index] = overlaps[index].dy * stride_ + overlaps[index].dx;
    }
    for (const Cell cell : grid.cells()) {
        const Place place = place_of(cell);
        squares_[place].x = static_cast<std::uint8_t>(cell.x);
        squares_[place].y = static_cast<std::uint8_t>(cell.y);
        reopen(place);
    }
    for (const Cell cell : grid.cells()) {
        if (const auto clue = grid.clue(cell)) {
            add_clue(place_of(cell), *clue);
        }
    }
}

std::vector<Place> Board::undecided_places() const {
    std::vector<Place> places;
    places.reserve(undecided_count_);
    for (const Cell cell : all_cells(size_)) {
        if (!is_decided(place_of(cell))) {
            places.push_back(place_of(cell));
        }
    }
    return places;
}

Picture Board::picture() const {
    Picture filled(size_);
    for (const Cell cell : filled.cells()) {
        filled.set_dark(cell, is_filled(place_of(cell)));
    }
    return filled;
}

Place Board::partner_of(Place clue, int overlap) const {
    const Place partner = clue + overlap_offsets_[overlap];
    return has_clue(partner) && open(partner) != 0 ? partner : nowhere;
}

void Board::add_clue(Place place, int clue) {
    set_has_clue(place, true);
    squares_[place].missing += clue;
    schedule(place);
}

void Board::remove_clue(Place place, int clue) {
    set_has_clue(place, false);
    squares_[place].missing -= clue;
}

void Board::set_has_clue(Place place, bool has_clue) {
    squares_[place].has_clue = has_clue;
    for (int position = 0; position < block_cells; ++position) {
        BlockMask& clues = squares_[place + block_offsets_[position]].clues;
        clues = has_clue ? clues | bit_seen_from(position) : clues & ~bit_seen_from(position);
    }
}

// This and forget take a third of the generator's time. GCC stops inlining in a large unit.
[[gnu::flatten]] void Board::decide(Place place, bool filled, Reason reason) {
    trail_.push_back({place, reason});
    recall(place, filled);
    schedule_around(place);
}

void Board::recall(Place place, bool filled) {
    squares_[place].value = filled ? Value::filled : Value::clear;
    --undecided_count_;
    for (int position = 0; position < block_cells; ++position) {
        Square& square = squares_[place + block_offsets_[position]];
        square.open &= ~bit_seen_from(position);
        square.missing -= filled ? 1 : 0;
    }
}

void Board::decide_marks(const Grid& grid) {
    for (const Cell cell : grid.cells()) {
        if (grid.mark(cell) != Mark::empty) {
            decide(place_of(cell), grid.mark(cell) == Mark::filled);
        }
    }
}

[[gnu::flatten]] void Board::forget(std::span<const Place> places) {
    for (const Place place : places) {
        reopen(place);
    }
    for (const Place place : places) {
        schedule_around(place);
    }
}

void Board::reopen(Place place) {
    const int was_filled = is_filled(place) ? 1 : 0;
    squares_[place].value = Value::undecided;
    ++undecided_count_;
    for (int position = 0; position < block_cells; ++position) {
        Square& square = squares_[place + block_offsets_[position]];
        square.open |= bit_seen_from(position);
        square.missing += was_filled;
    }
}

void Board::undo_to(std::size_t trail_length) {
    for (; trail_.size() > trail_length; trail_.pop_back()) {
        reopen(trail_.back().place);
    }
    drop_schedule();
}

void Board::settle() {
    trail_.clear();
    drop_schedule();
}

void Board::schedule_around(Place place) {
    for_each_in(place, squares_[place].clues, [this](Place clue) { schedule(clue); });
}

void Board::schedule(Place clue) {
    Square& square = squares_[clue];
    if ((square.open == 0 && square.missing == 0) || !window_.contains(cell_at(clue))) {
        return;
    }
    if (square.missing <= 0 || square.missing >= size_of(square.open)) {
        // The clue alone will decide its whole block, so no pair can add anything.
        if (!square.awaits_single) {
            square.awaits_single = true;
            singles_.push_back(clue);
        }
    } else if (!square.awaits_pairs) {
        square.awaits_pairs = true;
        pairs_.push_back(clue);
    }
}

void Board::drop_schedule() {
    for (const Place clue : singles_) {
        squares_[clue].awaits_single = false;
    }
    for (const Place clue : pairs_) {
        squares_[clue].awaits_pairs = false;
    }
    singles_.clear();
    pairs_.clear();
}

std::optional<Forced> Board::forced_by(Place clue) const {
    const BlockMask cells = open(clue);
    if (cells != 0 && missing(clue) == 0) {
        return Forced{clue, clue, 0, cells};
    }
    if (cells != 0 && missing(clue) == size_of(cells)) {
        return Forced{clue, clue, cells, 0};
    }
    return std::nullopt;
}

// The shared cells count for both clues, so the difference between the clues must come from the
// cells that each has to itself. When it takes all those of one clue, the other's must be clear.
// Whatever else two clues imply follows from this rule and the rule for one clue.
std::optional<Forced> Board::forced_by(Place clue, int overlap) const {
    const Place partner = clue + overlap_offsets_[overlap];
    const BlockMask own = open(clue) & overlaps[overlap].first_only;
    const BlockMask theirs = open(partner) & overlaps[overlap].second_only;
    const int surplus = missing(clue) - missing(partner);
    if ((own | theirs) != 0 && surplus == size_of(own)) {
        return Forced{clue, partner, own, theirs};
    }
    if ((own | theirs) != 0 && -surplus == size_of(theirs)) {
        return Forced{partner, clue, theirs, own};
    }
    return std::nullopt;
}

void Board::apply(const Forced& forced) {
    ++steps_;
    const bool is_pair = forced.fill_clue != forced.clear_clue;
    for_each_in(forced.fill_clue, forced.fill, [&](Place place) {
        decide(place, true, {forced.fill_clue, is_pair ? forced.clear_clue : nowhere});
    });
    for_each_in(forced.clear_clue, forced.clear, [&](Place place) {
        decide(place, false, {forced.clear_clue, is_pair ? forced.fill_clue : nowhere});
    });
}

bool Board::use_single(Place clue) {
    if (missing(clue) < 0 || missing(clue) > size_of(open(clue))) {
        conflict_ = {clue, nowhere};
        return false;
    }
    if (const auto forced = forced_by(clue)) {
        apply(*forced);
    }
    return true;
}

bool Board::use_pairs(Place clue) {
    if (open(clue) == 0) {
        return true;
    }
    for (int overlap = 0; overlap < std::ssize(overlaps); ++overlap) {
        const Place partner = partner_of(clue, overlap);
        if (partner == nowhere) {
            continue;
        }
        const int surplus = missing(clue) - missing(partner);
        const int own = size_of(open(clue) & overlaps[overlap].first_only);
        const int theirs = size_of(open(partner) & overlaps[overlap].second_only);
        if ((surplus < own && -surplus < theirs) || !window_.contains(cell_at(partner))) {
            continue;
        }
        if (surplus > own || -surplus > theirs) {
            conflict_ = {clue, partner};
            return false;
        }
        if (const auto forced = forced_by(clue, overlap)) {
            apply(*forced);
            // Single clues are cheaper, so they go next, and this clue's other pairs later.
            schedule(clue);
            break;
        }
    }
    return true;
}

// Both lists are first in, first out. That keeps chains of reasoning short, so the generator has
// less to derive again, and a trial meets a nearby contradiction early.
bool Board::use_scheduled(Level level, std::size_t most_clues) {
    std::size_t next_single = 0;
    std::size_t next_pair = 0;
    bool consistent = true;
    while (consistent && next_single + next_pair < most_clues) {
        if (next_single < singles_.size()) {
            const Place clue = singles_[next_single++];
            squares_[clue].awaits_single = false;
            consistent = use_single(clue);
        } else if (level != Level::basic && next_pair < pairs_.size()) {
            const Place clue = pairs_[next_pair++];
            squares_[clue].awaits_pairs = false;
            consistent = use_pairs(clue);
        } else {
            break;
        }
    }
    singles_.erase(singles_.begin(), singles_.begin() + std::ptrdiff_t(next_single));
    pairs_.erase(pairs_.begin(), pairs_.begin() + std::ptrdiff_t(next_pair));
    return consistent;
}

bool Board::propagate(Level level) {
    return use_scheduled(level, std::numeric_limits<std::size_t>::max());
}

bool Board::propagate(Level level, const puzzlebox::Monitor& monitor) {
    constexpr std::size_t clues_between_checks = 16'384;
    while (use_scheduled(level, clues_between_checks)) {
        if (singles_.empty() && (level == Level::basic || pairs_.empty())) {
            return true;
        }
        monitor.throw_if_cancelled();
    }
    return false;
}

bool Board::assume(Place place, bool filled, Area window) {
    window_ = window;
    decide(place, filled);
    const bool consistent = propagate(Level::advanced);
    window_ = all_cells(size_);
    return consistent;
}

} // namespace mosaic
