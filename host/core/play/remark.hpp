#pragma once

#include <puzzlebox/abilities.hpp>

namespace puzzlebox::core {

/// Words and a drawing to show beside the position.
struct Remark {
    enum class Kind {
        hint,
        solving,  ///< A step of the solution.
        computer, ///< Its move.
        note,     ///< The outcome of an action, or something to know.
        refusal,
        fault ///< Of the plugin.
    };

    Kind kind = Kind::note;
    std::string heading;
    Step step;
};

} // namespace puzzlebox::core
