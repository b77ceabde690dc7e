#pragma once

#include "runner/plugin/model.hpp"

#include <chrono>
#include <puzzlebox/utility/random.hpp>

namespace puzzlebox::runner {

/// One preset of one game under one check, and the tools that the checks share.
class Trial {
public:
    Trial(Game game, const Preset& preset, std::uint64_t seed, Monitor monitor);

    const Game& game() const { return game_; }
    Random& random() { return random_; }

    Start create(const Monitor& monitor = {}) const;

    /// Created once.
    const Start& start();
    Model new_model();

    /// Plays at random from the start, and calls `visit` with each position and the move that
    /// follows it. After the last position the move is empty.
    void walk(int most_moves, const std::function<void(const Model&, const std::string&)>& visit);

    /// Passes on whether the game has what the check is about. A check that never finds it is
    /// skipped.
    bool applies_if(bool condition) {
        has_applied_ = has_applied_ || condition;
        return condition;
    }
    bool has_applied() const { return has_applied_; }

    /// Tells the host what is under way: "playing "4"".
    void doing(std::string_view activity) const;

    /// Plays a move that the plugin itself came up with; `origin` says where.
    void require_legal(Model& model, const std::string& move, std::string_view origin) const;

    Event random_event(const Model& model, const InputHandler& input);

    /// Nonsense, and slightly damaged copies of `good`.
    std::vector<std::string> junk_like(const std::string& good);

private:
    /// Empty if neither the list of moves nor the input handler gives one.
    std::string random_move(const Model& model, InputHandler& input);

    Game game_;
    Options options_;
    std::uint64_t seed_;
    std::string preset_label_;
    Monitor monitor_;
    Random random_;
    std::optional<Start> start_;
    bool has_applied_ = false;
};

/// Fails the check unless the condition holds.
void require(bool condition, std::string_view otherwise);

/// All that can be seen of a position from outside.
std::pair<std::string, Status> snapshot(const Model& model);

bool is_over(const Model& model);
bool person_to_move(const Model& model);

/// Cancels slow work after that time. Stopping, or having no answer, is as good as finishing.
void within(std::chrono::milliseconds time, const std::function<void(const Monitor&)>& work);

/// Whether it left any mark, or has no such view.
bool paint(const Model& model, Frame wanted, int side, const Model* previous = nullptr,
           const InputHandler* input = nullptr);

} // namespace puzzlebox::runner
