// What is exported, and opened again.

#include "plugins/mosaic/helpers.hpp"
#include "support/expectations.hpp"

namespace puzzlebox::testing::of_mosaic {
namespace {

TEST(MosaicPlugin, AnExportWithMarksOpensAgainWithThem) {
    Player player = player_of(bar);
    player.model.apply("fill 1,1; cross 1,2-3,3");
    const Options layers{{{"clues", "yes"}, {"marks", "yes"}, {"picture", "yes"}}};
    for (const char* const format : {"csv", "tsv"}) {
        const auto opened = opened_by(game(), player.model.export_file({format, layers}));
        EXPECT_EQ(Player(game(), opened.value()).model.describe(), player.model.describe());
    }
    for (const char* const format : {"txt", "id"}) {
        EXPECT_EQ(opened_by(game(), player.model.export_file({format})).value().position, bar);
    }
}

/// The names of a ZIP file's members are not compressed.
int sheets_in(std::string_view workbook) {
    int count = 0;
    while (workbook.find("worksheets/sheet" + std::to_string(count + 1) + ".xml") !=
           std::string_view::npos) {
        ++count;
    }
    return count;
}

TEST(MosaicWorkbook, TheExportTakesMorePuzzlesAndTheirAnswers) {
    const Player player = player_of(game().collections()[1].entries.front().position);
    const auto sheets = [&](Options options) {
        options.values["clues"] = "yes";
        return sheets_in(player.model.export_file({"xlsx", options}));
    };
    EXPECT_EQ(sheets({{{"answers", "yes"}}}), 2);
    EXPECT_EQ(sheets({{{"more", "3"}, {"answers", "no"}}}), 4);
    EXPECT_EQ(sheets({{{"more", "2"}, {"from", "random"}, {"answers", "yes"}}}), 6);
    EXPECT_THROW(sheets({{{"more", "99"}}}), Rejected);
}

TEST(MosaicWorkbook, TheCommandsAddAnswersToSeveralPuzzles) {
    const Sandbox user;
    const auto sheets = [&](std::vector<std::string> command) {
        command.insert(command.end(), {"-o", user.path("a.xlsx")});
        EXPECT_EQ(user.puzzle(command).status, 0);
        return sheets_in(read_file(user / "a.xlsx", mebibyte));
    };
    EXPECT_EQ(sheets({"mosaic", "convert", bar}), 1);
    EXPECT_EQ(sheets({"mosaic", "convert", bar, "--answers"}), 2);
    EXPECT_EQ(sheets({"mosaic", "convert", bar + " 3x3:d1d"}), 4);
    EXPECT_EQ(sheets({"mosaic", "convert", bar + " 3x3:d1d", "--no-answers"}), 2);
    EXPECT_EQ(sheets({"mosaic", "generate", "--size", "6x6", "--count", "3"}), 6);
    EXPECT_EQ(sheets({"mosaic", "generate", "--size", "6x6", "--count", "3", "--no-answers"}), 3);
    EXPECT_EQ(user.puzzle({"mosaic", "generate", "--size", "6x6", "--count", "501", "-o",
                           user.path("b.xlsx")})
                  .status,
              2);
}

TEST(MosaicWorkbook, AnExportOpensAgainWithoutItsAnswers) {
    const Sandbox user;
    user.puzzle({"mosaic", "convert", bar + " 3x3:2322a2000", "-o", user.path("a.xlsx")});
    const Start start = opened_by(game(), read_file(user / "a.xlsx", mebibyte), "a.xlsx").value();
    EXPECT_EQ(start.position, bar);
    EXPECT_EQ(start.collection.entries.size(), 2U);
    EXPECT_EQ(user.puzzle({"mosaic", "solve", user.path("a.xlsx")}).status, 0);
}

TEST(MosaicPlugin, AFileOfSeveralPuzzlesOpensAsACollection) {
    const std::string other = "3x3:2322a2000";
    for (const char* const file :
         {"3x3:220330220\n3x3:2322a2000", "220\n330\n220\n\n232\n2.2\n000\n"}) {
        const Start start = opened_by(game(), file, "two.txt").value();
        EXPECT_EQ(start.position, bar);
        EXPECT_THAT(start.collection.entries,
                    ElementsAre(CollectionEntry{"Puzzle 1 (3×3)", bar},
                                CollectionEntry{"Puzzle 2 (3×3)", other}));
    }
    EXPECT_THAT(opened_by(game(), bar, "one.txt").value().collection.entries, IsEmpty());
}

} // namespace
} // namespace puzzlebox::testing::of_mosaic
