#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace puzzlebox::platform {

/// What a program or a library is built for.
struct Architecture {
    std::string system;
    std::string processor;

    /// "Linux on 64-bit Arm"
    std::string words() const;
    /// In a bundle: "linux-arm64".
    std::string folder_name() const;
    bool operator==(const Architecture&) const = default;
};

/// By the file's header. Nothing if it is neither a program nor a library.
std::optional<Architecture> architecture_of(const std::filesystem::path& file);

Architecture own_architecture();

} // namespace puzzlebox::platform
