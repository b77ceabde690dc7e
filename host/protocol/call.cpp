#include "protocol/call.hpp"

#include <array>
#include <string_view>

namespace puzzlebox::protocol {

std::string during(Call call) {
    constexpr auto activities = std::to_array<std::string_view>({
        "",
        "loading",
        "making a puzzle (create)",
        "setting up the board (model create)",
        "copying a position (model clone)",
        "dropping a position (model destroy)",
        "playing a move (apply)",
        "judging the position (status)",
        "describing the position (describe)",
        "getting ready for input (input create)",
        "copying its cursor (input clone)",
        "dropping its cursor (input destroy)",
        "handling input (handle)",
        "describing its cursor (state)",
        "measuring the board (extent)",
        "drawing (draw)",
        "timing a move (animation)",
        "drawing its card (draw_cover)",
        "looking for a hint (hint)",
        "solving (solve)",
        "analysing (analysis)",
        "reviewing the game (review)",
        "seating the players (seats)",
        "choosing a move (choose)",
        "listing the moves (legal-moves)",
        "naming the kind of puzzle (similar)",
        "preparing its questions (ask)",
        "opening a file (open)",
        "carrying out an action (actions)",
        "exporting (exports)",
        "running a command (commands)",
    });
    static_assert(activities.size() == static_cast<std::size_t>(Call::command) + 1);
    const auto index = static_cast<std::size_t>(call);
    return call != Call::none && index < activities.size()
               ? " while " + std::string(activities.at(index))
               : "";
}

} // namespace puzzlebox::protocol
