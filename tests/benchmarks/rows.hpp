// A row is one piece of work to measure. To add a family of rows, declare its function here, call
// it in main.cpp, and name its file in CMakeLists.txt.
#pragma once

#include "benchmarks/sheet.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace puzzlebox::benchmarks {

/// The paths of programs that are built outside the repository. docs/performance.md says how each
/// is called.
struct Peers {
    std::optional<std::string> pons;
    std::optional<std::string> steininger;
    std::optional<std::string> kociemba;
    std::optional<std::string> release; ///< The folder of the first release's programs.
};

struct Row {
    /// Such as "connect4/L2_R2". The filter looks at this.
    std::string name;
    /// Throws Skipped if it lacks something, and any other exception for a wrong answer.
    std::function<void(Sheet&)> measure;
};

using Rows = std::vector<Row>;

void add_connect4_rows(Rows& rows, const Peers& peers);
void add_sliding_rows(Rows& rows, const Peers& peers);
void add_mosaic_rows(Rows& rows);
void add_window_rows(Rows& rows);
void add_release_rows(Rows& rows, const Peers& peers);

} // namespace puzzlebox::benchmarks
