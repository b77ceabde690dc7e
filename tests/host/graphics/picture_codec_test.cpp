#include "graphics/pictures/picture_codec.hpp"
#include "support/expectations.hpp"
#include "support/sandbox.hpp"

#include <array>

namespace puzzlebox::testing {
namespace {

using namespace graphics;
using namespace std::string_literals;

/// The colours of the corners in reading order, each as r, g, b or y.
std::string corners_of(const Pixels& pixels) {
    std::string letters;
    for (const int y : {2, pixels.height - 3}) {
        for (const int x : {2, pixels.width - 3}) {
            const auto* const pixel = &pixels.bytes.at(4 * (y * pixels.width + x));
            letters += "bgry"[(pixel[0] > 128 ? 2 : 0) + (pixel[1] > 128 ? 1 : 0)];
        }
    }
    return letters;
}

/// Each of these is 48 by 32, in quarters of red, green, blue and yellow.
class PictureFile : public ::testing::TestWithParam<const char*> {
protected:
    std::string bytes = test_data("pictures/"s + GetParam());
};

TEST_P(PictureFile, DecodesAndScalesDown) {
    const Pixels whole = decode_picture(bytes, 100);
    EXPECT_EQ(std::pair(whole.width, whole.height), std::pair(48, 32));
    EXPECT_EQ(corners_of(whole), "rgby");
    const Pixels small = decode_picture(bytes, 18);
    EXPECT_EQ(std::pair(small.width, small.height), std::pair(18, 12));
    EXPECT_EQ(corners_of(small), "rgby");
}

TEST_P(PictureFile, IsRefusedWhereverItIsCutOff) {
    // Each GIF has a second frame, which is not needed.
    const std::size_t needed = bytes.starts_with("GIF") ? bytes.size() / 2 : bytes.size();
    for (std::size_t length = 14; length < needed; ++length) {
        ASSERT_THAT(failure_of([&] { decode_picture(bytes.substr(0, length), 100); }),
                    HasSubstr("cut off"))
            << length;
    }
}

INSTANTIATE_TEST_SUITE_P(, PictureFile,
                         ::testing::Values("quarters.png", "quarters.jpg", "progressive.jpg",
                                           "quarters.webp", "quarters.gif", "quarters.bmp",
                                           "palette.bmp", "masks.bmp", "oldest.bmp",
                                           "interlaced.gif"));

TEST(Pictures, AllEightExifOrientationsComeOutAsTheStandardSays) {
    constexpr std::array expected{"rgby", "gryb", "ybgr", "byrg", "rbgy", "bryg", "ygbr", "gyrb"};
    const std::string plain = test_data("pictures/quarters.jpg");
    for (char orientation = 1; orientation <= 8; ++orientation) {
        const std::string exif = "\xFF\xE1\0\x22"s +
                                 "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                                 orientation + "\0\0\0\0\0\0"s;
        const Pixels pixels = decode_picture(plain.substr(0, 2) + exif + plain.substr(2), 100);
        EXPECT_EQ(corners_of(pixels), expected.at(orientation - 1)) << int{orientation};
        EXPECT_EQ(pixels.width, orientation <= 4 ? 48 : 32);
    }
    EXPECT_EQ(decode_picture(test_data("pictures/exif6.jpg"), 1000).height, 600);
}

TEST(Pictures, AHugeOneIsRefusedByItsHeaderAndAnUnknownOneByName) {
    std::string png = test_data("pictures/quarters.png");
    png.replace(16, 8, "\0\0\x27\x11\0\0\x27\x10"s);
    EXPECT_THAT(failure_of([&] { decode_picture(png, 100); }), HasSubstr("10001x10000"));
    EXPECT_THAT(failure_of([] { decode_picture("II*\0 a TIFF file"s, 100); }),
                HasSubstr("not a PNG"));
}

/// Eight by three pixels of four bits, where the colour of an index has that much red.
std::string bmp_of_runs(const std::string& runs, int colour_count = 16) {
    std::string file = "BM"s + std::string(52, '\0');
    file[10] = static_cast<char>(file.size() + 4 * colour_count);
    for (const auto& [place, value] : {std::pair{14, 40}, {18, 8}, {22, 3}, {28, 4}, {30, 2}}) {
        file[place] = static_cast<char>(value);
    }
    for (int index = 0; index < colour_count; ++index) {
        file += {0, 0, static_cast<char>(index), 0};
    }
    return file + runs;
}

/// A hexadecimal digit for each pixel's red, or a dot where it is transparent.
std::string reds_of(const std::string& file) {
    const Pixels pixels = decode_picture(file, 100);
    std::string digits;
    for (std::size_t start = 0; start < pixels.bytes.size(); start += 4) {
        digits += pixels.bytes[start + 3] == 0 ? '.' : "0123456789ABCDEF"s.at(pixels.bytes[start]);
    }
    return digits;
}

TEST(Pictures, BmpRunsRepeatListAndSkipFromTheBottomUp) {
    EXPECT_EQ(reds_of(bmp_of_runs("\3\x12"s + "\0\5\x34\x56\x70\0"s + "\0\0"s + "\0\2\2\1"s +
                                  "\2\xAB\0\1"s)),
              "..AB...."
              "........"
              "12134567");
}

TEST(Pictures, ADamagedBmpStaysInsideItsPictureAndPalette) {
    const std::string too_long = "\0\xFC"s + std::string(126, '\x77') + "\0\1"s;
    EXPECT_EQ(reds_of(bmp_of_runs(too_long)), std::string(16, '.') + "77777777");
    EXPECT_EQ(reds_of(bmp_of_runs("\0\2\0\xFF\4\x11\0\1"s)), std::string(24, '.'));
    EXPECT_THAT(failure_of([] { reds_of(bmp_of_runs("\4\x22\0\1"s, 2)); }), HasSubstr("damaged"));
}

TEST(Pictures, TransparencyComesThroughInEachFormat) {
    // The left half is clear, and the right half red.
    for (const std::string file : {"half_clear.bmp", "half_clear.gif"}) {
        const Pixels pixels = decode_picture(test_data("pictures/" + file), 100);
        EXPECT_EQ(pixels.bytes.at(3), 0) << file;
        EXPECT_THAT(std::vector(pixels.bytes.end() - 4, pixels.bytes.end()),
                    ::testing::ElementsAre(255, 0, 0, 255))
            << file;
    }
}

TEST(Pictures, SurviveEncoding) {
    const Pixels pixels = decode_picture(test_data("pictures/quarters.png"), 100);
    EXPECT_EQ(decode_picture(Surface(pixels).png(), 100).bytes, pixels.bytes);
    EXPECT_EQ(corners_of(decode_picture(encode_jpeg(pixels), 100)), "rgby");
}

} // namespace
} // namespace puzzlebox::testing
