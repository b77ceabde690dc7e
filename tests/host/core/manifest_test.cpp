#include "core/rights/permit.hpp"
#include "support/expectations.hpp"
#include "support/sandbox.hpp"

#include <puzzlebox/utility/files.hpp>

namespace puzzlebox::testing {

namespace {

core::Permit permit_for(std::string_view manifest) {
    return {core::read_manifest(manifest, "x.json")};
}

TEST(Manifest, AsEditorsSaveItItMeansTheSame) {
    const core::Manifest clean = core::read_manifest(R"({"needs":["network"],"author":"Zoë"})", "");
    EXPECT_TRUE(clean.needs_network);
    EXPECT_EQ(core::read_manifest(core::write_manifest(clean), ""), clean);
    for (const char* const saved :
         {"\xEF\xBB\xBF{\r\n\t\"author\": \"Zoë\",\r\n\t\"needs\": [\"network\"]\r\n}\r\n",
          "{\"needs\":[\"Network\"],\"author\":\" Zo\xEB \",\"later\":{\"a\":1}}"}) {
        EXPECT_EQ(core::read_manifest(saved, ""), clean) << saved;
    }
}

TEST(Manifest, AFaultyOneIsANamedFailureAndThePluginDoesNotRun) {
    for (const auto& [manifest, reason] : std::vector<std::pair<std::string, std::string>>{
             {"", "breaks off or is faulty in line 1"},
             {"{\n\"needs\": [", "breaks off or is faulty in line 2"},
             {"[]", "not a JSON object"},
             {"{}", R"("needs" is missing)"},
             {R"({"needs": "network"})", R"("needs" must be a list)"},
             {R"({"needs": ["files"]})", R"(it needs "files")"},
             {R"({"needs": [], "needs": ["network"]})", R"("needs" is given twice)"},
             {R"({"needs": [], "environment": ["AZURE_*"]})", "is no name"},
             {R"({"needs": [], "name": "A\nIt is confined."})", "must be one line"},
             {R"({"needs": [], "author": "\u202Eevil"})", "must be one line"},
             {std::string(70'000, ' '), "larger than the limit"}}) {
        const Sandbox user;
        user.install(test_plugin("faulty"));
        user.file("plugins/faulty.json", manifest);
        user.file("fault.txt", "once-crash-info");
        const Finished result = user.puzzle({"new", "test.faulty"});
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.errors, ::testing::AllOf(HasSubstr("faulty.json"), HasSubstr(reason)));
        EXPECT_EQ(read_file(user / "fault.txt", 100), "once-crash-info");
    }
}

TEST(Manifest, OneThatIsNoFileIsNotTakenForNone) {
    const Sandbox user;
    user.install(test_plugin("race"));
    std::filesystem::create_directory(user / "plugins/race.json");
    EXPECT_THAT(user.puzzle({"new", "test.race"}).errors, HasSubstr("no file that can be read"));
    EXPECT_EQ(user.puzzle({"check", user.path(plugin_file("plugins/race"))}).status, 1);
}

TEST(Permit, GrowsOnlyWithSomethingNew) {
    const std::vector<core::Permit> rising{
        permit_for(R"({"needs": []})"),
        permit_for(R"({"needs": [], "environment": ["A"]})"),
        permit_for(R"({"needs": ["network"], "environment": ["A"]})"),
        permit_for(R"({"needs": ["network"], "environment": ["A"], "rewrites": ["b"]})"),
        {}};
    for (std::size_t before = 0; before < rising.size(); ++before) {
        for (std::size_t after = 0; after < rising.size(); ++after) {
            EXPECT_EQ(rising[after].asks_for_more_than(rising[before]), after > before);
        }
    }
}

TEST(Permit, ClaimsNoMoreThanTheSystemEnforces) {
    const core::Permit permit = permit_for(R"({"needs": []})");
    const platform::Protection job_object{.programs = true, .shortfall = "Only a job."};
    EXPECT_EQ(summary_of(permit, job_object), "not confined");
    EXPECT_THAT(enforced_on(permit, job_object), ElementsAre("programs"));
    EXPECT_THAT(
        explanation_of(permit, job_object),
        ElementsAre("It is not confined here, and can read and change your files. Only a job.",
                    "It asks for no network."));
}

} // namespace

} // namespace puzzlebox::testing
