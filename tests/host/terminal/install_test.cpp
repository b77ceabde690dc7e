#include "core/install/archive.hpp"
#include "platform/architecture.hpp"
#include "support/expectations.hpp"
#include "support/test_host.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <random>
#include <thread>

namespace puzzlebox::testing {

namespace {

using ::testing::AllOf;

class Installing : public ::testing::Test {
protected:
    static std::string build_path(const std::string& name) {
        return platform::own_architecture().folder_name() + "/" + plugin_file(name);
    }

    /// The plugin "race", whatever library it is given.
    static core::Archive contents(const std::string& version, const std::string& needs = "",
                                  const std::string& library = "race") {
        return {
            {"race.json",
             fmt::format(R"({{"name": "Race", "author": "Tests", "version": "{}", "needs": [{}]}})",
                         version, needs)},
            {build_path("race"), read_file(test_plugin(library), largest_file)},
            {"race.resources/version.txt", version}};
    }

    Finished install(const core::Archive& archive, const std::string& answer = "y\n") const {
        return user.puzzle({"install", user.file("new.puzzleplugin", core::zip(archive))}, answer);
    }

    /// Of the plugin that is in use, once its manifest and its resources are seen to agree.
    std::string installed_version() {
        core::Runners runners(settings_for(user));
        const core::Catalogue catalogue =
            core::discover({{user / "plugins"}, runners.settings().folders}, runners);
        const std::filesystem::path file = catalogue.require("test.race").file();
        std::string version = read_file(file.parent_path() / "race.resources/version.txt", 100);
        EXPECT_EQ(core::manifest_of(file).value().version, version);
        return version;
    }

    /// Why a good bundle is refused once `spoil` has been at its first entry.
    std::string refusal_after(const std::function<void(zip_t*)>& spoil) const {
        const std::string file = user.file("bad.puzzleplugin", core::zip(contents("1")));
        zip_t* const archive = zip_open(file.c_str(), 0, nullptr);
        spoil(archive);
        zip_close(archive);
        return refusal_of(file);
    }

    std::string refusal_of(const std::string& file) const {
        const Finished result = user.puzzle({"install", file, "--yes"});
        EXPECT_EQ(result.status, 2) << result.errors;
        EXPECT_FALSE(std::filesystem::exists(user / "plugins"));
        return result.errors;
    }

    Sandbox user;
};

TEST_F(Installing, APackedPluginShowsWhatItIsAndPlaysForAnotherUser) {
    const Sandbox author;
    author.file(plugin_file("race"), read_file(test_plugin("race"), largest_file));
    EXPECT_THAT(author.puzzle({"pack", plugin_file("race")}).errors, HasSubstr("has no manifest"));
    author.file("race.json", R"({"needs": ["network"], "author": "Tests"})");
    author.file("race.resources/levels/één.txt", "1");
    ASSERT_EQ(author.puzzle({"pack", plugin_file("race")}).status, 0);
    EXPECT_THAT(core::unzip(read_file(author / "race.puzzleplugin", largest_file)),
                ::testing::UnorderedElementsAre(
                    ::testing::Key(build_path("race")), ::testing::Key("race.json"),
                    ::testing::Pair("race.resources/levels/één.txt", "1")));

    const Finished result = user.puzzle({"install", author.path("race.puzzleplugin")}, "Yes\r\n");
    EXPECT_THAT(result.output, AllOf(HasSubstr("Race (race)"), HasSubstr("Author:   Tests"),
                                     HasSubstr("Version:  0.1"), HasSubstr("needs the network"),
                                     HasSubstr("Race is installed.")));
    EXPECT_THAT(user.puzzle({"play", "test.race:2"}, "2\n").output, HasSubstr("win"));
}

TEST_F(Installing, NoCodeRunsAndNothingIsWrittenBeforeTheUserAgrees) {
    const std::string library =
        user.file(plugin_file("faulty"), read_file(test_plugin("faulty"), largest_file));
    set_fault(user, "once-crash-info");
    for (const auto& [answer, status] : {std::pair{"n\n", 1}, {"\n", 1}, {"", 2}}) {
        const Finished result = user.puzzle({"install", library}, answer);
        EXPECT_EQ(result.status, status);
        EXPECT_THAT(result.output, HasSubstr("it can do all that you can"));
    }
    EXPECT_EQ(read_file(user / "fault.txt", 100), "once-crash-info");
    EXPECT_FALSE(std::filesystem::exists(user / "plugins"));
    EXPECT_THAT(user.puzzle({"install", library, "--yes"}).errors, HasSubstr("crashed"));
}

TEST_F(Installing, AnUpdateKeepsTheGamesAndAsksOnlyIfItNeedsMore) {
    ASSERT_EQ(install(contents("1")).status, 0);
    user.puzzle({"play", "test.race:9"}, "2\n");
    EXPECT_THAT(install(contents("2"), "").output, HasSubstr("Race is updated."));
    const Finished greedy = install(contents("3", R"("network")"), "no\n");
    EXPECT_THAT(greedy.output, HasSubstr("It needs more than the version that is installed."));
    EXPECT_EQ(installed_version(), "2");
    ASSERT_EQ(install(contents("3", R"("network")")).status, 0);
    EXPECT_EQ(installed_version(), "3");
    EXPECT_THAT(user.puzzle({"play", "--resume", "1"}).output, HasSubstr("\n2\n"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(user / "plugins"), {}), 1);
}

TEST_F(Installing, FullRightsAreAgreedToAnewAndConfinementLastsThroughAnUpdate) {
    ASSERT_EQ(user.puzzle({"install", test_plugin("race")}, "y\n").status, 0);
    EXPECT_EQ(user.puzzle({"install", test_plugin("race")}, "n\n").status, 1);
    ASSERT_EQ(user.puzzle({"install", test_plugin("race"), "--confine"}).status, 0);
    ASSERT_EQ(user.puzzle({"install", test_plugin("race")}).status, 0);
    EXPECT_THAT(user.puzzle({"list", "--json"}).output,
                HasSubstr(R"("needs":null,"environment":[])"));
}

TEST_F(Installing, ABundleReplacesALibraryThatWasCopiedIn) {
    user.install(test_plugin("race"));
    ASSERT_EQ(install(contents("1")).status, 0);
    EXPECT_EQ(installed_version(), "1");
}

TEST_F(Installing, RemovingKeepsTheGamesAndSparesWhatCameWithTheProgram) {
    install(contents("1"));
    user.puzzle({"play", "test.race:9"}, "2\n");
    EXPECT_EQ(user.puzzle({"remove", "test.race"}).status, 0);
    EXPECT_TRUE(std::filesystem::is_empty(user / "plugins"));
    EXPECT_THAT(user.puzzle({"remove", "test.race"}).errors, HasSubstr("is not installed"));
    EXPECT_THAT(user.puzzle({"remove", "sliding"}).errors,
                HasSubstr("not in your own plugin folder"));
    install(contents("2"));
    EXPECT_THAT(user.puzzle({"play", "--resume", "1"}).output, HasSubstr("\n2\n"));
}

TEST_F(Installing, AFailedUpdateLeavesTheOldVersionWhole) {
    install(contents("1"));
    EXPECT_THAT(install(contents("2", "", "crashes")).errors,
                HasSubstr("was not installed. It crashed"));
    core::Archive clashing = contents("2");
    clashing["race.resources/version.txt/inner"] = "";
    EXPECT_THAT(install(clashing).errors, HasSubstr("was not installed"));
    EXPECT_EQ(installed_version(), "1");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(user / "plugins"), {}), 1);
}

TEST_F(Installing, AnInstallThatIsKilledLeavesOneWholeVersion) {
    install(contents("0"));
    const auto began = std::chrono::steady_clock::now();
    install(contents("0"));
    const auto whole_run = std::chrono::steady_clock::now() - began;
    const int kills = on_windows ? 4 : 20;
    std::string before = "0";
    for (int round = 1; round <= kills; ++round) {
        const std::string file = user.file(fmt::format("{}.puzzleplugin", round),
                                           core::zip(contents(std::to_string(round))));
        {
            const Process doomed({program_path("puzzle"), "install", file, "--yes"},
                                 user.environment);
            std::this_thread::sleep_for(whole_run * round / kills);
        }
        const std::string after = installed_version();
        EXPECT_THAT(after, ::testing::AnyOf(before, std::to_string(round)));
        before = after;
    }
}

TEST_F(Installing, APluginCannotTakeAnothersNameOrGame) {
    core::Archive archive{{"Picture.json", R"({"needs": []})"}, {build_path("Picture"), "x"}};
    EXPECT_THAT(install(archive).errors, HasSubstr("Its name is taken by"));
    archive = {{"race.json", R"({"needs": []})"},
               {build_path("race"), read_file(bundled_plugin("connect4"), largest_file)}};
    EXPECT_THAT(install(archive).errors, HasSubstr("Its game connect4 belongs to the plugin"));
}

TEST_F(Installing, EntriesThatLeaveTheFolderAndLinksAreRefused) {
    for (const char* const name : {"../evil", "race.resources/../../evil", "/tmp/evil", "..\\evil",
                                   "C:evil", "race.resources/.. /x"}) {
        EXPECT_THAT(refusal_after([name](zip_t* archive) { zip_file_rename(archive, 0, name, 0); }),
                    HasSubstr("leaves the plugin's folder"))
            << name;
    }
    EXPECT_THAT(refusal_after([](zip_t* archive) {
                    zip_file_set_external_attributes(archive, 0, 0, ZIP_OPSYS_UNIX,
                                                     0120777U << 16U);
                }),
                HasSubstr("is a link"));
    EXPECT_THAT(refusal_after([](zip_t* archive) {
                    zip_file_rename(archive,
                                    zip_name_locate(archive, "race.resources/version.txt", 0),
                                    "RACE.json", 0);
                }),
                HasSubstr("twice"));
}

TEST_F(Installing, WhatIsTooLargeDamagedOrForAnotherPlatformIsRefused) {
    const std::string good = core::zip(contents("1"));
    const auto claiming = [&good](std::string_view size) {
        // The unpacked size in the first entry of the central directory.
        return std::string(good).replace(good.find("PK\1\2", good.size() - 400) + 24, 4, size);
    };
    core::Archive foreign = contents("1");
    foreign["linux-riscv64/race.so"] = foreign.extract(build_path("race")).mapped();
    for (const auto& [bytes, reason] :
         std::vector<Pair>{{claiming("\1\1\1\x70"), "larger than the limit of 256 MiB"},
                           {claiming({"\1\0\0\0", 4}), "cannot be unpacked"},
                           {good.substr(0, good.size() / 2), "no ZIP archive"},
                           {"", "It is empty"},
                           {core::zip({{"readme.txt", "x"}}), "no manifest"},
                           {core::zip(foreign), "is missing. It has builds for linux-riscv64."}}) {
        EXPECT_THAT(refusal_of(user.file("bad.puzzleplugin", bytes)), HasSubstr(reason));
    }
    std::filesystem::resize_file(user / "bad.puzzleplugin", largest_file + 1);
    EXPECT_THAT(refusal_of("bad.puzzleplugin"), HasSubstr("larger than the limit of 128 MiB"));
}

TEST_F(Installing, ABundleThatAFileManagerMadeInstallsToo) {
    core::Archive wrapped{{"__MACOSX/race/._race.json", "x"}, {"race/README", "x"}};
    for (const auto& [path, bytes] : contents("1")) {
        wrapped["race/" + path] = bytes;
    }
    EXPECT_EQ(install(wrapped).status, 0);
    EXPECT_EQ(installed_version(), "1");
}

} // namespace

} // namespace puzzlebox::testing
