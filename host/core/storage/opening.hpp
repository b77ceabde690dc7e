// Gets the store's file ready: it is created, migrated or rescued as need be.
#pragma once

#include "core/storage/database.hpp"

namespace puzzlebox::core {

/// `warning` is set if the file was damaged and has been replaced. Throws StoreError, having lost
/// nothing, if the file cannot be used now.
Database open_store(const std::filesystem::path& file, std::chrono::milliseconds lock_wait,
                    std::string& warning);

/// For damage that shows in use. The file is rescued when it is next opened with nobody else in it.
void note_damage(const std::filesystem::path& file);

} // namespace puzzlebox::core
