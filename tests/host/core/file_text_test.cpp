#include "core/sources/claims.hpp"
#include "core/system/letter_case.hpp"
#include "language/file_text.hpp"
#include "support/expectations.hpp"

namespace puzzlebox::testing {
namespace {

TEST(FileText, IsTheSameHoweverItWasSaved) {
    using namespace std::string_literals;
    for (const std::string& saved :
         {"é\nx\n"s, "\xEF\xBB\xBFé\r\nx\r\n"s, "\xE9\rx\r"s, "\xFF\xFE\xE9\0\r\0\n\0x\0\n\0"s,
          "\xFE\xFF\0\xE9\0\n\0x\0\n"s, "\xFF\xFE\0\0\xE9\0\0\0\n\0\0\0x\0\0\0\n\0\0\0"s}) {
        EXPECT_EQ(language::text_of(saved), "é\nx\n") << quote(saved);
    }
    EXPECT_EQ(language::text_of("\xFF\xFE\x3D\xD8\x34\xDD"), "🔴");
    EXPECT_EQ(language::text_of("4"), "4");
    EXPECT_EQ(language::text_of("caf\xE9"), "café");
}

TEST(LetterCase, ChangesBeyondAscii) {
    EXPECT_EQ(core::in_capitals("Größe"), "GRÖSSE");
    EXPECT_EQ(core::without_case("ÉTOILE"), "étoile");
}

TEST(FileText, ABinaryFileReachesGamesAsItsOwnBytesOnly) {
    const std::string bytes("\x89PNG\r\n\x1A\n\0\0", 10);
    const protocol::OpenedFile file = core::opened_file("a.png", bytes);
    EXPECT_EQ(file.bytes, bytes);
    EXPECT_FALSE(file.is_text);
}

} // namespace
} // namespace puzzlebox::testing
