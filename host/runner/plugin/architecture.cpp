#include "runner/plugin/architecture.hpp"

#include <fmt/format.h>

#include <fstream>
#include <map>

namespace puzzlebox::runner {

namespace {

using Processors = std::map<std::uint32_t, std::string_view>;

/// Little-endian; 0 beyond the end.
std::uint32_t number_at(std::string_view bytes, std::size_t place, std::size_t length) {
    std::uint32_t number = 0;
    for (std::size_t index = length; index > 0 && place + length <= bytes.size(); --index) {
        number = number << 8U | static_cast<unsigned char>(bytes[place + index - 1]);
    }
    return number;
}

std::string architecture_named(std::string_view system, const Processors& known,
                               std::uint32_t code) {
    return known.contains(code) ? fmt::format("{} on {}", system, known.at(code))
                                : fmt::format("{} on processor type {}", system, code);
}

} // namespace

std::optional<std::string> architecture_of(const std::filesystem::path& file) {
    std::string header(4096, '\0');
    std::ifstream(file, std::ios::binary).read(header.data(), std::ssize(header));
    if (header.starts_with("\177ELF")) {
        const Processors known{{3, "32-bit x86"},
                               {40, "32-bit Arm"},
                               {62, "x86-64"},
                               {183, "64-bit Arm"},
                               {243, "RISC-V"}};
        return architecture_named("Linux", known, number_at(header, 18, 2));
    }
    if (const std::size_t start = number_at(header, 60, 4);
        header.starts_with("MZ") && number_at(header, start, 4) == number_at("PE", 0, 2)) {
        const Processors known{{0x14C, "32-bit x86"}, {0x8664, "x86-64"}, {0xAA64, "64-bit Arm"}};
        return architecture_named("Windows", known, number_at(header, start + 4, 2));
    }
    if (number_at(header, 0, 4) == 0xFEEDFACF) {
        const Processors known{{0x1000007, "x86-64"}, {0x100000C, "64-bit Arm"}};
        return architecture_named("macOS", known, number_at(header, 4, 4));
    }
    return std::nullopt;
}

} // namespace puzzlebox::runner
