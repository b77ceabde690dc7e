#include "runner/history.hpp"

#include <algorithm>

namespace puzzlebox::runner {

Model History::position_after(std::span<const std::string> moves) {
    const std::size_t nearest = std::min(moves.size() / spacing_, checkpoints_.size() - 1);
    Model position = checkpoints_[nearest];
    for (std::size_t done = nearest * spacing_; done < moves.size(); ++done) {
        position.apply(moves[done]);
        note(done + 1, position);
    }
    return position;
}

void History::note(std::size_t move_count, const Model& position) {
    if (move_count != checkpoints_.size() * spacing_) {
        return;
    }
    checkpoints_.push_back(position);
    if (checkpoints_.size() > most_checkpoints) {
        std::vector<Model> every_other;
        for (std::size_t index = 0; index < checkpoints_.size(); index += 2) {
            every_other.push_back(std::move(checkpoints_[index]));
        }
        checkpoints_ = std::move(every_other);
        spacing_ *= 2;
    }
}

void History::forget_after(std::size_t move_count) {
    while ((checkpoints_.size() - 1) * spacing_ > move_count) {
        checkpoints_.pop_back();
    }
}

} // namespace puzzlebox::runner
