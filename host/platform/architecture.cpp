#include "platform/architecture.hpp"

#include <puzzlebox/utility/text.hpp>

#include <boost/dll/runtime_symbol_info.hpp>
#include <fmt/format.h>

#include <fstream>
#include <map>

namespace puzzlebox::platform {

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

Architecture architecture_named(std::string system, const Processors& known, std::uint32_t code) {
    return {std::move(system), known.contains(code) ? std::string(known.at(code))
                                                    : fmt::format("processor type {}", code)};
}

} // namespace

std::string Architecture::words() const {
    return fmt::format("{} on {}", system, processor);
}

std::string Architecture::folder_name() const {
    const std::map<std::string_view, std::string_view> short_names{{"32-bit x86", "x86"},
                                                                   {"32-bit Arm", "arm"},
                                                                   {"x86-64", "x86_64"},
                                                                   {"64-bit Arm", "arm64"},
                                                                   {"RISC-V", "riscv64"}};
    return lower_case(system) + "-" +
           (short_names.contains(processor) ? std::string(short_names.at(processor))
                                            : replace_all(processor, " ", "_"));
}

Architecture own_architecture() {
    return architecture_of(boost::dll::program_location())
        .value_or(Architecture{"this system", "this processor"});
}

std::optional<Architecture> architecture_of(const std::filesystem::path& file) {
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

} // namespace puzzlebox::platform
