// The parts of the conformance check: whether a plugin keeps the rules that the host relies on.
#pragma once

#include <array>
#include <string_view>

namespace puzzlebox::protocol {

struct Check {
    std::string_view name;
    std::string_view claim; ///< What holds if it passes.
};

inline constexpr std::array all_checks{
    Check{"descriptor", "it loads, and its description is complete"},
    Check{"presets", "every preset makes a game to play"},
    Check{"seed", "a seed always gives the same game"},
    Check{"replay", "the same moves give the same position"},
    Check{"clones", "clones are independent"},
    Check{"refusals", "a refused move changes nothing"},
    Check{"junk-moves", "junk moves do no harm"},
    Check{"junk-starts", "junk start positions do no harm"},
    Check{"input", "random events make only legal moves"},
    Check{"drawing", "it draws at every size, in both themes"},
    Check{"hints", "hints are legal"},
    Check{"solutions", "solutions win"},
    Check{"computer", "the computer's moves are legal"},
    Check{"cancelling", "slow work can be cancelled"}};

} // namespace puzzlebox::protocol
