// Where puzzles come from: the editor, photos, dates, collections and seeds.

#include "plugins/mosaic/helpers.hpp"
#include "support/expectations.hpp"

#include <puzzlebox/utility/base64.hpp>

namespace puzzlebox::testing::of_mosaic {
namespace {

Player editor_of(const std::string& size) {
    const auto start = player_of(bar).model.act({.task = "make", .options = {{{"size", size}}}});
    return {game(std::get<Start>(start).game), std::get<Start>(start)};
}

std::string id_of(const Player& editor) {
    return editor.model.export_file({.task = "id"});
}

TEST(MosaicEditor, CluesFollowThePictureAndCanBeTypedAndRemoved) {
    Player editor = editor_of("3x3");
    editor.send({.kind = EventKind::control_used, .control = "clues", .on = true});
    editor.send({.kind = EventKind::control_used, .control = "fill"});
    editor.press(U'p');
    EXPECT_EQ(editor.drag({at(1, 1), at(3, 1)}), "draw 1,1 2,1 3,1");
    EXPECT_EQ(id_of(editor), "mosaic:" + bar + "\n");
    editor.press(U'4');
    editor.click(at(1, 2), Button::secondary);
    EXPECT_EQ(id_of(editor), "mosaic:3x3:2a0330420\n");
    EXPECT_THAT(act(editor, "verify").overlay, StartsWith("fault "));
    EXPECT_THAT(act(editor, "play").overlay, StartsWith("fault "));
    editor.send({.kind = EventKind::control_used, .control = "clear"});
    EXPECT_EQ(id_of(editor), "mosaic:3x3:i\n");
}

TEST(MosaicEditor, AnImportedPictureBecomesAPuzzleThatRevealsIt) {
    const Sandbox user;
    Player editor = editor_of("3x3");
    Options import{{{"image", user.file("q.png", test_data("pictures/quarters.png"))},
                    {"size", "6x4"},
                    {"threshold", "50"}}};
    const auto picture = [&editor] {
        return editor.model.export_file({"csv", {{{"picture", "yes"}}}});
    };
    act(editor, "import", import);
    EXPECT_EQ(std::ranges::count(picture(), '*'), 6);
    import.values["invert"] = "yes";
    act(editor, "import", import);
    EXPECT_EQ(std::ranges::count(picture(), '*'), 18);

    act(editor, "title", {{{"title", "Köln: a corner"}}});
    act(editor, "generate", {{{"method", "checkerboard"}}});
    EXPECT_EQ(editor.fact("Clues"), "12");
    EXPECT_THAT(act(editor, "generate", {{{"method", "level"}, {"difficulty", "basic"}}}).sentence,
                HasSubstr("one solution"));
    const auto start = std::get<Start>(editor.model.act({.task = "play"}));
    Player player(game(start.game), start);
    player.model.apply("fill 1,1-2,6 3,4-4,6");
    EXPECT_EQ(player.model.status().headline, "Solved: Köln: a corner");
}

/// The solution, in rows of "*" and "_" with "/" after each.
std::string picture_of(const Start& start) {
    const Options layers{{{"picture", "yes"}}};
    const runner::Game owner = game(start.game.empty() ? "mosaic" : start.game);
    std::string picture;
    const std::string table = Player(owner, start).model.export_file({"csv", layers});
    for (const std::string_view row : words(table, "\r\n")) {
        for (const std::string_view cell : split(row, ",")) {
            picture += cell.ends_with('*') ? '*' : '_';
        }
        picture += '/';
    }
    return picture;
}

TEST(MosaicPhoto, AHandedPictureBecomesAPuzzleOfThePartThatThePreviewShows) {
    const Start handed =
        game().open_picture({"Four fields", test_data("pictures/quarters.png")}, 1);
    const Player player(game(), handed);
    const auto made = [&](Options options, bool previewing) {
        options.values.insert(
            {{"size", "6x4"}, {"difficulty", "basic"}, {"threshold", "50"}, {"fill", "yes"}});
        return std::get<Start>(player.model.act(
            {.task = handed.first_action, .options = options, .previewing = previewing}));
    };
    const Start whole = made({}, false);
    EXPECT_EQ(picture_of(whole), "______/______/***___/***___/");
    EXPECT_EQ(picture_of(made({}, true)), picture_of(whole));
    EXPECT_THAT(whole.position, ::testing::EndsWith(to_base64("Four fields")));
    EXPECT_THAT(whole.assets, IsEmpty());
    EXPECT_EQ(picture_of(made({{{"zoom", "200"}, {"across", "0"}, {"down", "100"}}}, false)),
              "******/******/******/******/");
    EXPECT_THROW(made({{{"zoom", "200"}, {"across", "100"}}}, false), Rejected);
    EXPECT_THROW(
        player_of(bar).model.act({.task = handed.first_action, .options = {{{"size", "6x4"}}}}),
        Rejected);
}

TEST(MosaicPlugin, NamesTheOptionsOfAPuzzleLikeThisOne) {
    EXPECT_EQ(player_of("3x3:2322a2000").model.options_like(),
              (Options{{{"source", "random"}, {"size", "3x3"}, {"difficulty", "basic"}}}));
}

TEST(MosaicDaily, ADateMeansOnePuzzleForEver) {
    const auto expect = [](std::uint64_t date, int weekday, const char* level,
                           const std::string& position) {
        EXPECT_EQ(game().daily(date, weekday), Start{.position = position});
        EXPECT_EQ(player_of(position).fact("Level"), level);
    };
    expect(2027'01'04, 1, "Basic", "10x10:k2a2b2b2b4d4c3b99c2b6d6d6a99a6c1a688c0a02b8a2b1f4d4a4d1");
    expect(2027'01'05, 2, "Basic",
           "12x12:a2n0b0b2c2f2c0f0b00c1a2b00a2j2c6a8a7f9b9c9c8g98c9a9b9d3f7c3b6a4d6b");
    expect(2027'01'07, 4, "Advanced",
           "15x15:"
           "1c4c1a4f8d2a5b8a2b8b7a2a7c521d8f7g8a6a8c2c4c9d7a1b2g9b5e8g8b23a8b7b7a67g3g5c2a1b1b1a1b1"
           "d1e1a1d1k00b1b0b0b1p0");
    expect(2027'01'10, 7, "Expert",
           "20x20:"
           "0e2a3b3k1a4d66a5b1b0a0e7b66b74b0d3d3a3a5b6h46a2m0i1b32b0d2a1b3c1a1b10a0a1c1c8m2c8b8a2b2"
           "h1a7d7e0b11o1a2d3c77b6b1b22a4a2c75a7b52a4c3c78b5e55b1d8d778e5c47k9d2g8a6l8b9b5b5e85b3a7"
           "d2b2a8b75d2c5k1a");
}

TEST(MosaicCollections, EntriesHaveTheirLevelAndNameTheirPictureOnlyOnceSolved) {
    const std::vector<Collection> collections = game().collections();
    ASSERT_EQ(collections.size(), 4U);
    for (const Collection& collection : std::span(collections).subspan(1)) {
        for (const CollectionEntry& entry : collection.entries) {
            EXPECT_EQ(player_of(entry.position).fact("Level"), collection.title) << entry.title;
        }
    }
    const CollectionEntry& first = collections[1].entries.front();
    EXPECT_EQ(first.title, "Basic 1 (10×10)");
    Player player = player_of(first.position);
    for (const Step& step : player.model.advise(Advice::solve)) {
        EXPECT_THAT(player.model.status().title + player.model.status().headline,
                    Not(HasSubstr("Heart")));
        player.model.apply(step.move);
    }
    EXPECT_EQ(player.model.status().headline, "Solved: Heart");
    EXPECT_EQ(first.solved_title, "Heart (10×10)");
    EXPECT_EQ(player_of(first.solved_position).picture(60).bytes, player.picture(60).bytes);
}

TEST(MosaicCollections, APictureHasItsOwnColoursOnlyUnderItsOwnTitle) {
    const std::string heart = game().collections()[1].entries.front().solved_position;
    const auto is_red_in_the_middle = [](const std::string& position) {
        const auto bytes = player_of(position).picture(60).bytes;
        constexpr std::size_t red = 4 * (30 * 60 + 30);
        return bytes.at(red) > 2 * bytes.at(red + 1) && bytes.at(red) > 2 * bytes.at(red + 2);
    };
    EXPECT_TRUE(is_red_in_the_middle(heart));
    EXPECT_FALSE(is_red_in_the_middle(heart.substr(0, heart.rfind(':') + 1) + to_base64("Apple")));
    EXPECT_THROW(player_of("solved:3x3:d1d"), Rejected);
}

TEST(MosaicPlugin, ASeedPicksThePictureThatItAlwaysHas) {
    std::string titles;
    for (const char* const level : {"basic", "advanced", "expert"}) {
        for (const char* const scale : {"small", "medium", "large"}) {
            const Options options{{{"difficulty", level}, {"scale", scale}}};
            const std::string position = create_start(game(), options, 7).position;
            titles += from_base64(split(position, ":").back()).value() + "; ";
        }
    }
    EXPECT_EQ(
        titles,
        "Ghost; Cottage; Teapot; Umbrella; Penguin; Elephant; Anchor; Butterfly; Lighthouse; ");
}

} // namespace
} // namespace puzzlebox::testing::of_mosaic
