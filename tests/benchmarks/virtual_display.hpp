#pragma once

#include "support/process.hpp"

#include <puzzlebox/utility/grid_size.hpp>

namespace puzzlebox::benchmarks {

/// An X server with no window manager, so that all that it shows is the measured program's.
class VirtualDisplay {
public:
    explicit VirtualDisplay(GridSize size);

    std::unique_ptr<testing::Process> start(const std::vector<std::string>& command,
                                            testing::Environment environment) const;
    void xdotool(std::vector<std::string> arguments) const;

    /// In seconds from the start of a program.
    struct Painting {
        double first = 0; ///< The screen shows more than plain areas.
        double last = 0;  ///< It has stopped changing.
    };
    Painting time_painting(const std::string& program,
                           const testing::Environment& environment) const;

    /// The seconds from a click at this place until the screen around it changes, if it does.
    std::optional<double> time_click(std::pair<int, int> place) const;

    /// The seconds from the end of `cause` until this row of the screen changes.
    double time_change(int row, const std::function<void()>& cause) const;

    /// The seconds from Ctrl+L until the selected row of a list reaches the screen's right edge.
    double time_until_list_shows() const;

private:
    /// A connection that sends input without the delay of starting a program.
    class Hands;

    std::string name() const;
    std::vector<std::uint32_t> pixels(int x, int y, GridSize size) const;

    /// Changes of colour along some rows of the screen, beyond those of an empty window.
    int edge_count() const;

    GridSize size_;
    testing::TemporaryFolder folder_;
    testing::Process server_;
};

} // namespace puzzlebox::benchmarks
