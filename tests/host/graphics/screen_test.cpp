#include "graphics/screen.hpp"
#include "support/expectations.hpp"
#include "support/loaded_game.hpp"
#include "support/sandbox.hpp"

#include <puzzlebox/utility/random.hpp>

#include <cstring>

namespace puzzlebox::testing {
namespace {

using namespace graphics;

constexpr Rect screen_area{0, 0, 330, 250};
constexpr double screen_density = 1.5;

Screen new_screen() {
    return {Surface(495, 375), screen_density};
}

Layer layer_of(const Drawing& drawing) {
    return {drawing, Placement::fitting(drawing.extent, screen_area.inset(5)), screen_area};
}

std::vector<Rect> show_on(Screen& screen, const Drawing& drawing) {
    return screen.show(std::array{layer_of(drawing)}, Theme::light, Role::background);
}

/// Compared with painting everything afresh, without a Screen.
int largest_difference(const Screen& screen, const Drawing& drawing) {
    const Surface whole(screen.surface().width(), screen.surface().height());
    const ContextHandle context = context_for(whole.get());
    fill_all(context.get(), colour_of(Theme::light, Role::background));
    cairo_scale(context.get(), screen_density, screen_density);
    draw(context.get(), drawing, layer_of(drawing).placement, Theme::light);

    const Pixels expected = whole.pixels();
    const Pixels actual = screen.surface().pixels();
    int largest = 0;
    // Most rows are equal, and unoptimised code compares a whole one far sooner than its bytes.
    const std::size_t row = expected.bytes.size() / whole.height();
    for (std::size_t start = 0; start < expected.bytes.size(); start += row) {
        if (std::memcmp(&expected.bytes[start], &actual.bytes[start], row) != 0) {
            for (std::size_t index = start; index < start + row; ++index) {
                largest = std::max(largest, std::abs(expected.bytes[index] - actual.bytes[index]));
            }
        }
    }
    return largest;
}

/// Cairo shades the edge of a shape a little differently where a clip cuts it. From 1.17.4 it also
/// rounds a glyph's place to a quarter of a pixel, which the last digit can tip.
constexpr int edge_tolerance = CAIRO_VERSION < CAIRO_VERSION_ENCODE(1, 17, 4) ? 24 : 64;

void draw_random_shape(Canvas& canvas, std::uint64_t seed) {
    Random random(seed);
    const auto point = [&random] { return Point{2 * random.fraction(), 2 * random.fraction()}; };
    const Colour colour{random.fraction(), random.fraction(), random.fraction(), 0.8};
    const auto saved = canvas.save();
    canvas.transform(point() * 5, full_turn * random.fraction(), 0.5 + random.fraction());
    if (random.chance(0.3)) {
        canvas.circle({1, 1}, 0.5 + random.fraction()).clip();
    }
    switch (random.below(4)) {
    case 0:
        canvas.rectangle(Rect::around(point(), 2, 1), 0.2).round_hole(point(), 0.4).fill(colour);
        break;
    case 1:
        canvas.lines({point(), point(), point()}).stroke(colour, 1.5 * random.fraction());
        break;
    case 2:
        canvas.text("WWW ×", point(), {.height = 0.8, .colour = colour});
        break;
    default:
        canvas.circle(point(), 1).fill(Gradient{point(), point() * 2, colour, black});
    }
}

TEST(Screen, StaysRightAsShapesComeGoAndChangePlaces) {
    Random random(1);
    std::vector<std::uint64_t> shapes{1, 2, 3, 4, 5, 6, 7, 8};
    const Drawing drawing{{10, 10}, [&shapes](const pb_canvas* table, const Frame&) {
                              Canvas canvas(table);
                              for (const std::uint64_t shape : shapes) {
                                  draw_random_shape(canvas, shape);
                              }
                          }};
    Screen screen = new_screen();
    for (int frame = 0; frame < 150; ++frame) {
        std::uint64_t& shape = shapes[random.below(shapes.size())];
        if (random.chance(0.5)) {
            shape = random.next();
        } else {
            std::swap(shape, shapes.back());
        }
        show_on(screen, drawing);
        ASSERT_LE(largest_difference(screen, drawing), edge_tolerance) << "frame " << frame;
    }
}

TEST(Screen, PaintsOnlyAroundAChangeAndEverythingAfterAFailure) {
    double radius = 0.2;
    const Drawing drawing{{10, 10}, [&radius](const pb_canvas* table, const Frame&) {
                              if (radius < 0) {
                                  throw Rejected("No.");
                              }
                              Canvas canvas(table);
                              canvas.rectangle({0, 0, 10, 10}).fill(white);
                              canvas.circle({0, 0}, radius).circle({5, 5}, radius).fill(black);
                          }};
    Screen screen = new_screen();
    const std::vector<Rect> everything = show_on(screen, drawing);
    EXPECT_TRUE(show_on(screen, drawing).empty());
    radius = 0.3;
    const std::vector<Rect> changed = show_on(screen, drawing);
    ASSERT_EQ(changed.size(), 2U);
    EXPECT_TRUE(changed[1].contains({247, 187}));
    EXPECT_LE(changed[1].width * changed[1].height, 64 * 64);

    radius = -1;
    EXPECT_THROW(show_on(screen, drawing), Rejected);
    radius = 0.3;
    EXPECT_EQ(show_on(screen, drawing), everything);
}

class ScreenOfGame : public ::testing::TestWithParam<std::string> {};

TEST_P(ScreenOfGame, StaysRightThroughMovesAndTheirAnimations) {
    const runner::Game game = load_game(bundled_plugin(GetParam()), GetParam());
    const Options options =
        GetParam() == "connect4" ? Options{{{"opponent", "person"}}} : Options{};
    Player player(game, create_start(game, options, 1));
    const Point extent = player.model.extent(View::board).value();
    Screen screen = new_screen();
    Random random(2);
    int moves = 0;
    while (moves < 6) {
        const runner::Model before = player.model;
        const Point target{extent.x * random.fraction(), extent.y * random.fraction()};
        moves += player.click(target).empty() ? 0 : 1;
        for (const double progress : {0.2, 0.6, 1.0}) {
            const Drawing drawing{extent, [&](const pb_canvas* canvas, Frame frame) {
                                      frame.progress = progress;
                                      player.model.draw(canvas, frame, &before, &player.input);
                                  }};
            show_on(screen, drawing);
            ASSERT_LE(largest_difference(screen, drawing), edge_tolerance) << "move " << moves;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Bundled, ScreenOfGame,
                         ::testing::Values("sliding", "connect4", "picture", "mosaic"),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace puzzlebox::testing
