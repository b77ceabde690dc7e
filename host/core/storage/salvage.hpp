#pragma once

#include <cstdint>
#include <filesystem>

namespace puzzlebox::core {

struct Salvaged {
    std::int64_t games = 0;
    std::int64_t shortened = 0; ///< Of those, the ones that end before their position.
};

/// Copies every row that can still be read into a new store of the same format. Throws StoreError
/// if that cannot be written.
Salvaged salvage(const std::filesystem::path& damaged, const std::filesystem::path& fresh);

} // namespace puzzlebox::core
