// Every page and form, as someone finds it who has no pointer, a screen reader and a small screen.

#include "core/storage/store.hpp"
#include "end_to_end/desktop.hpp"
#include "support/expectations.hpp"

#include <set>

namespace puzzlebox::testing {
namespace {

constexpr GridSize small_screen{1024, 600};
/// What that leaves inside a border and a title bar.
constexpr GridSize small_window{1016, 570};
constexpr int most_tab_stops = 80;

struct Place {
    std::string name;
    std::string opened; ///< The argument of `puzzlebox`, if any.
    std::vector<std::string> keys;
    std::string landmark; ///< Shows that it has been reached.
    std::string button;   ///< Clicked on the way, after the keys, if any.
};

bool is_control(const Widget& widget) {
    static const std::set<std::string> roles{"push button", "toggle button", "check box",
                                             "text",        "password text", "spin button",
                                             "slider",      "table"};
    return widget.takes_focus && widget.enabled && roles.contains(widget.role);
}

/// The last window, which is the dialog if there is one, and then all that is in it.
std::vector<Widget> uppermost(const Window& window) {
    std::vector<Widget> last;
    for (const Widget& widget : window.widgets()) {
        if (widget.role == "frame" || widget.role == "dialog") {
            last.clear();
        }
        last.push_back(widget);
    }
    return last;
}

/// A table keeps its focus on a cell, and a list that drops down tells of its own by events only.
std::optional<Widget> focus_among(const std::vector<Widget>& widgets) {
    const auto found = std::ranges::find_if(widgets, [](const Widget& widget) {
        return widget.focused && widget.role != "table cell";
    });
    return found != widgets.end() ? std::optional(*found) : std::nullopt;
}

/// Presses Tab until the focus has come round. Returns the paths of the stops.
std::set<std::string> tab_round(const Window& window) {
    std::set<std::string> stops;
    std::string first;
    for (int presses = 0; presses < most_tab_stops; ++presses) {
        Window::press({"Tab"});
        const std::vector<Widget> widgets = uppermost(window);
        const std::optional<Widget> stop = focus_among(widgets);
        if (!stop) {
            continue;
        }
        if (stop->path == first && stops.size() > 1) {
            return stops;
        }
        first = stops.empty() ? stop->path : first;
        stops.insert(stop->path);
        EXPECT_NE(stop->name, "") << "a " << stop->role << ", after " << presses << " presses";
        const auto is_in_sight = [&stop](const std::vector<Widget>& now) {
            return now.front().bounds.contains(focus_among(now).value_or(*stop).bounds.centre());
        };
        // It may still be scrolling there.
        EXPECT_TRUE(is_in_sight(widgets) ||
                    eventually([&] { return is_in_sight(uppermost(window)); }))
            << stop->name << " is out of sight";
    }
    ADD_FAILURE() << "The focus does not come round.";
    return stops;
}

class Access : public ::testing::TestWithParam<Place> {
protected:
    Access() {
        user.puzzle({"play", "sliding:3x3:1,2,3,4,0,5,7,8,6"}, "left\nup\n");
        user.puzzle({"play", "connect4:7x6:44"}, "3\n");
        core::Store(user / "puzzlebox.sqlite").set_setting("window-size", small_window.text());
    }

    Sandbox user;
};

TEST_P(Access, TabReachesEveryControlAndEachHasANameAndIsInSight) {
    const Place& place = GetParam();
    const Window window(user, place.opened.empty()
                                  ? std::vector<std::string>{"puzzlebox"}
                                  : std::vector<std::string>{"puzzlebox", place.opened});
    window.find(place.opened.empty() ? "Today's Mosaic" : "Board");
    Window::press(place.keys);
    if (!place.button.empty()) {
        window.click(place.button);
    }
    window.find(place.landmark);

    const std::set<std::string> stops = tab_round(window);
    const std::vector<Widget> widgets = uppermost(window);
    EXPECT_LE(widgets.front().bounds.width, small_screen.width);
    EXPECT_LE(widgets.front().bounds.height, small_screen.height);
    for (const Widget& widget : widgets) {
        EXPECT_TRUE(!is_control(widget) || stops.contains(widget.path)) << widget.name;
    }
}

INSTANTIATE_TEST_SUITE_P(
    On, Access,
    ::testing::Values(Place{"StartPage", "", {}, "Choose a game"},
                      Place{"SavedGames", "", {"ctrl+l"}, "Delete"},
                      Place{"Library", "", {"ctrl+k"}, "Eight, step by step"},
                      Place{"Levels", "connect4", {"ctrl+shift+l"}, "Search"},
                      Place{"Daily", "", {"ctrl+i"}, "Daily puzzles"},
                      Place{"Statistics", "", {"ctrl+t"}, "Export CSV…"},
                      Place{"Settings", "", {"ctrl+comma"}, "Theme"},
                      Place{"Plugins", "", {"ctrl+u"}, "Install…"},
                      Place{"Sliding", "sliding", {}, "Move by hover"},
                      Place{"Picture", "picture", {}, "Board"},
                      Place{"Mosaic", "mosaic", {}, "Board"},
                      Place{"Review", "connect4:7x6:121212", {"7", "2"}, "Next mistake", "Review"},
                      Place{"NewMosaic", "mosaic", {"ctrl+n"}, "Cancel"},
                      Place{"NewPicture", "picture", {"ctrl+n"}, "Cancel"},
                      Place{"NewConnect4", "connect4", {"ctrl+n"}, "Cancel"},
                      Place{"Booklet", "mosaic", {"ctrl+shift+b"}, "Save as PDF…"}),
    [](const auto& test) { return test.param.name; });

} // namespace
} // namespace puzzlebox::testing
