// A desktop of the tests' own. They read the window as a screen reader does, through AT-SPI, and
// work it with real pointer and key events, through xdotool.
#pragma once

#include "end_to_end/screen_reader.hpp"
#include "support/sandbox.hpp"

#include <puzzlebox/colour.hpp>
#include <puzzlebox/geometry.hpp>

#include <functional>
#include <memory>

namespace puzzlebox::testing {

/// An X server, a window manager and an accessibility bus, shared by all tests of a program.
class Desktop {
public:
    static Desktop& shared();

    /// What a program needs to appear here.
    const Environment& environment() const { return environment_; }

    const Bus& accessibility_bus() const { return *bus_; }

    /// Returns what it printed.
    std::string xdotool(std::vector<std::string> arguments) const;

    std::string clipboard() const;
    [[nodiscard]] std::unique_ptr<Process> offer_on_clipboard(const std::string& bytes,
                                                              const std::string& type) const;

    Colour colour_at(Point point) const;

private:
    Desktop();
    std::string start_server(std::vector<std::string> command);

    TemporaryFolder folder_;
    Environment environment_;
    std::vector<std::unique_ptr<Process>> servers_;
    std::optional<Bus> bus_;
};

/// One of our programs with its window open on the desktop.
class Window {
public:
    /// `command` starts with the program's name.
    Window(const Sandbox& user, std::vector<std::string> command, const std::string& input = {});

    Process& process() { return *process_; }

    /// All that is on show now.
    std::vector<Widget> widgets() const;

    /// Waits for an enabled widget with just this name. Throws if none comes.
    Widget find(const std::string& name) const;

    bool has(const std::string& text) const;

    /// Waits for a widget whose name or description holds the text, or for there to be none.
    bool shows(const std::string& text) const;
    bool hides(const std::string& text) const;

    /// The figure under a label of the side panel.
    std::string fact(const std::string& label) const;

    void click(const std::string& name) const;
    static void click(Point point, int button = 1);
    static void hover(Point point);
    static void drag(Point from, Point to);

    /// Where a point of a board of this extent is on the screen, while all of it is shown.
    Point on_board(Point point, Point extent) const;

    /// Answers the file dialog of this title with a file in the home folder.
    void choose_file(const std::string& title, const std::string& name) const;

    /// Keys as xdotool names them: "ctrl+z", "Left".
    static void press(const std::vector<std::string>& keys);
    static void type(const std::string& text);

private:
    std::unique_ptr<Process> process_;
    std::optional<ScreenReader> reader_;
};

} // namespace puzzlebox::testing
