#include "benchmarks/measuring.hpp"
#include "benchmarks/rows.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <span>

namespace puzzlebox::benchmarks {
namespace {

constexpr std::string_view usage =
    R"(Usage: compare [--pons PATH] [--steininger PATH] [--kociemba PATH] [--release FOLDER] [FILTER]

Measures the rows whose names contain FILTER, or all of them, and checks every answer.
docs/performance.md says what the peers at the paths must read and print.
The exit status is 1 if an answer is wrong or a "must" is missed.
)";

struct Arguments {
    Peers peers;
    std::optional<std::string> filter;
};

std::optional<Arguments> parse(std::span<char*> words) {
    Arguments arguments;
    const std::map<std::string_view, std::optional<std::string>*> paths{
        {"--pons", &arguments.peers.pons},
        {"--steininger", &arguments.peers.steininger},
        {"--kociemba", &arguments.peers.kociemba},
        {"--release", &arguments.peers.release}};
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view word = words[index];
        if (paths.contains(word) && index + 1 < words.size()) {
            // Peers start in another folder.
            *paths.at(word) = std::filesystem::absolute(words[++index]);
        } else if (!word.starts_with('-') && !arguments.filter) {
            arguments.filter = word;
        } else {
            return std::nullopt;
        }
    }
    return arguments;
}

Rows all_rows(const Peers& peers) {
    Rows rows;
    add_connect4_rows(rows, peers);
    add_sliding_rows(rows, peers);
    add_mosaic_rows(rows);
    add_window_rows(rows);
    add_release_rows(rows, peers);
    return rows;
}

/// Returns whether all is well.
bool measure(const Rows& rows) {
    Sheet sheet;
    int skipped = 0;
    int failed = 0;
    for (const Row& row : rows) {
        fmt::print("{}\n", row.name);
        try {
            row.measure(sheet);
        } catch (const Skipped& reason) {
            fmt::print("  skipped: {}\n", reason.what());
            ++skipped;
        } catch (const std::exception& error) {
            fmt::print("  FAILED: {}\n", error.what());
            ++failed;
        }
    }
    fmt::print("\nRows: {}. Failed: {}. Skipped: {}. Without a peer: {}. "
               "Musts missed: {}. Aims missed: {}.\n",
               rows.size(), failed, skipped, sheet.unjudged(), sheet.missed_musts(),
               sheet.missed_aims());
    return failed == 0 && sheet.missed_musts() == 0;
}

int run(std::span<char*> words) {
    if (words.size() == 1 && std::string_view(words[0]) == "--help") {
        fmt::print("{}", usage);
        return 0;
    }
    const std::optional<Arguments> arguments = parse(words);
    if (!arguments) {
        fmt::print(stderr, "{}", usage);
        return 2;
    }
    const std::string filter = arguments->filter.value_or("");
    Rows rows = all_rows(arguments->peers);
    std::erase_if(rows, [&](const Row& row) { return row.name.find(filter) == std::string::npos; });
    if (rows.empty()) {
        fmt::print(stderr, "No row has \"{}\" in its name. The rows are:\n", filter);
        for (const Row& row : all_rows(arguments->peers)) {
            fmt::print(stderr, "  {}\n", row.name);
        }
        return 2;
    }
    return measure(rows) ? 0 : 1;
}

} // namespace
} // namespace puzzlebox::benchmarks

int main(int argc, char** argv) {
    try {
        return puzzlebox::benchmarks::run(std::span(argv, argc).subspan(1));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
