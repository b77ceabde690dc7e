#include "support/sandbox.hpp"

#include <gtest/gtest.h>

namespace samples {
std::string_view odd_length();
std::string_view whole_words();
} // namespace samples

namespace puzzlebox::testing {
namespace {

TEST(EmbeddedFile, HasTheBytesOfTheFileWhetherOrNotTheyFillTheLastWord) {
    EXPECT_EQ(samples::odd_length(), test_data("pictures/alpha.png"));
    EXPECT_EQ(samples::odd_length().size() % 8, 1U);
    EXPECT_EQ(samples::whole_words(), test_data("pictures/display_p3.webp"));
    EXPECT_EQ(samples::whole_words().size() % 8, 0U);
}

} // namespace
} // namespace puzzlebox::testing
