#pragma once

#include "end_to_end/bus.hpp"

#include <puzzlebox/geometry.hpp>

#include <optional>
#include <string>
#include <vector>

namespace puzzlebox::testing {

struct Widget {
    std::string name; ///< With its line breaks turned into spaces.
    std::string description;
    std::string role; ///< As AT-SPI names it: "push button".
    std::string text; ///< Of an entry field.
    Rect bounds;
    bool enabled = false;
    bool focused = false;
    bool takes_focus = false;

    std::string path; ///< Tells apart those of one name.
};

/// Reads one program's windows through AT-SPI. It asks afresh each time, where libatspi would
/// cache.
class ScreenReader {
public:
    /// Nothing until the program has made itself known on the bus.
    static std::optional<ScreenReader> of_process(const Bus& desktop, int process_id);

    /// Those that are on show, and have a name or take the focus. Of a file dialog's many, only
    /// the entry fields.
    std::vector<Widget> widgets() const;

private:
    ScreenReader(Bus program, std::string owner);

    Bus program_; ///< Direct if it can be, as the bus's daemon doubles the cost of a call.
    std::string owner_;
};

} // namespace puzzlebox::testing
