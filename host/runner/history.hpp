#pragma once

#include "runner/plugin/model.hpp"

#include <span>
#include <string>
#include <vector>

namespace puzzlebox::runner {

/// Finds the position after any number of moves by replaying from the nearest of a few clones.
/// The clones thin out as the game grows, so memory stays bounded however long it gets.
class History {
public:
    static constexpr std::size_t most_checkpoints = 64;

    explicit History(Model start) { checkpoints_.push_back(std::move(start)); }

    /// The position after `moves`, which must begin as the lists given before do, or else
    /// forget_after must have been called.
    Model position_after(std::span<const std::string> moves);

    /// Notes a position that was reached by playing on.
    void note(std::size_t move_count, const Model& position);

    /// The game takes another course after this many moves.
    void forget_after(std::size_t move_count);

    std::size_t checkpoint_count() const { return checkpoints_.size(); }

private:
    std::vector<Model> checkpoints_; ///< Number N is the position after N * spacing_ moves.
    std::size_t spacing_ = 16;
};

} // namespace puzzlebox::runner
