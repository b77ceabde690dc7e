#include "benchmarks/virtual_display.hpp"

#include "benchmarks/measuring.hpp"

#include <puzzlebox/utility/text.hpp>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <thread>
#include <utility>

#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

namespace puzzlebox::benchmarks {

namespace {

void wait_until(const std::function<bool()>& condition, const std::string& claim) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(5);
    while (!condition()) {
        require(std::chrono::steady_clock::now() < deadline, claim);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace

VirtualDisplay::VirtualDisplay(GridSize size)
    : size_(size), server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
                            "-screen", "0", size.text() + "x24", "-fbdir", folder_.path()},
                           {}) {
    wait_until([this] { return server_.output().ends_with('\n'); }, "Xvfb starts");
}

std::unique_ptr<testing::Process> VirtualDisplay::start(const std::vector<std::string>& command,
                                                        testing::Environment environment) const {
    environment["DISPLAY"] = name();
    environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:";
    environment["NO_AT_BRIDGE"] = "1";
    return std::make_unique<testing::Process>(command, environment);
}

void VirtualDisplay::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    require(start(arguments, {})->wait().status == 0, "xdotool works");
}

VirtualDisplay::Painting
VirtualDisplay::time_painting(const std::string& program,
                              const testing::Environment& environment) const {
    constexpr int least_edges = 20;
    constexpr double settling_seconds = 0.3;
    wait_until([this] { return edge_count() == 0; }, "the screen clears");
    const auto began = std::chrono::steady_clock::now();
    const auto seconds = [began] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    };
    const auto running = start({program}, environment);
    wait_until([this] { return edge_count() >= least_edges; }, program + " paints its window");
    Painting painting{.first = seconds()};
    int edges = 0;
    wait_until(
        [&] {
            if (const int now = edge_count(); std::exchange(edges, now) != now) {
                painting.last = seconds();
            }
            return seconds() > painting.last + settling_seconds;
        },
        "the window settles");
    return painting;
}

class VirtualDisplay::Hands {
public:
    explicit Hands(const std::string& name) : display_(XOpenDisplay(name.c_str()), XCloseDisplay) {
        require(display_ != nullptr, "the display opens");
    }

    void move_to(int x, int y) const {
        XTestFakeMotionEvent(display_.get(), 0, x, y, 0);
        XFlush(display_.get());
    }

    void click() const {
        for (const int is_down : {1, 0}) {
            XTestFakeButtonEvent(display_.get(), 1, is_down, 0);
        }
        XFlush(display_.get());
    }

    void press_with_control(KeySym key) const {
        for (const int is_down : {1, 0}) {
            for (const KeySym each : {KeySym{XK_Control_L}, key}) {
                XTestFakeKeyEvent(display_.get(), XKeysymToKeycode(display_.get(), each), is_down,
                                  0);
            }
        }
        XFlush(display_.get());
    }

private:
    std::unique_ptr<Display, int (*)(Display*)> display_;
};

double VirtualDisplay::time_change(int row, const std::function<void()>& cause) const {
    const auto look = [&] { return pixels(0, row, {size_.width / 2, 1}); };
    const std::vector<std::uint32_t> before = look();
    cause();
    return wall_time([&] {
        require(testing::eventually([&] { return look() != before; }), "the screen changes");
    });
}

std::optional<double> VirtualDisplay::time_click(std::pair<int, int> place) const {
    constexpr GridSize around{9, 3};
    const Hands hands(name());
    hands.move_to(place.first, place.second);
    // Until the cursor has been drawn there, and the toolkit is ready for another frame.
    std::this_thread::sleep_for(std::chrono::milliseconds(80));
    const auto look = [&] {
        return pixels(place.first - around.width / 2, place.second - around.height / 2, around);
    };
    const std::vector<std::uint32_t> before = look();
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
    const double seconds = wall_time([&] {
        hands.click();
        while (look() == before && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(std::chrono::microseconds(100));
        }
    });
    return look() != before ? std::optional(seconds) : std::nullopt;
}

double VirtualDisplay::time_until_list_shows() const {
    const auto is_blue = [](std::uint32_t pixel) {
        return (pixel & 0xFFU) > 200 && ((pixel >> 16U) & 0xFFU) < 100;
    };
    const Hands hands(name());
    return wall_time([&] {
        hands.press_with_control(XK_l);
        wait_until(
            [&] {
                return std::ranges::any_of(pixels(size_.width - 80, 130, {1, 80}), is_blue);
            },
            "the list shows");
    });
}

std::string VirtualDisplay::name() const {
    return ":" + std::string(trim(server_.output()));
}

std::vector<std::uint32_t> VirtualDisplay::pixels(int x, int y, GridSize size) const {
    // The server keeps its screen in this file, which ends with the pixels.
    std::ifstream file;
    file.rdbuf()->pubsetbuf(nullptr, 0);
    file.open(folder_ / "Xvfb_screen0", std::ios::binary);
    constexpr std::streamoff pixel_bytes = sizeof(std::uint32_t);
    std::vector<std::uint32_t> found(size.cell_count());
    for (int row = 0; row < size.height; ++row) {
        file.seekg(((y + row - size_.height) * size_.width + x) * pixel_bytes, std::ios::end);
        file.read(reinterpret_cast<char*>(&found[row * size.width]), size.width * pixel_bytes);
    }
    return found;
}

int VirtualDisplay::edge_count() const {
    int edges = 0;
    for (int y = 0; y < size_.height; y += 16) {
        const std::vector<std::uint32_t> row = pixels(0, y, {size_.width, 1});
        int edges_in_row = 0;
        for (std::size_t x = 1; x < row.size(); ++x) {
            edges_in_row += row[x] != row[x - 1] ? 1 : 0;
        }
        // An empty window has two in each row.
        edges += std::max(0, edges_in_row - 2);
    }
    return edges;
}

} // namespace puzzlebox::benchmarks
