// The ways in which a game leaves the window: files, the clipboard and the printer. Each says in
// the side panel what was done, or in a dialog why not.
#pragma once

#include "window/play/game_handle.hpp"

#include <filesystem>

namespace puzzlebox::window {

/// Is told whether a file has been written.
using OnWritten = std::function<void(bool)>;

void save_as(const GameHandle& handle, const OnWritten& on_end = {});
void export_picture(const GameHandle& handle);
void copy_game_id(const GameHandle& handle, const std::optional<std::string>& id);
void print(const GameHandle& handle);

/// On a worker, it gives the bytes for that file.
using FileContents = std::function<std::string(const std::filesystem::path&, const Monitor&)>;

/// Asks where to write a file of one of these kinds, each an ending and its name.
void write_chosen_file(const GameHandle& handle, std::string_view dialog_title,
                       const std::vector<Pair>& kinds, const FileContents& contents,
                       const OnWritten& on_end = {});

} // namespace puzzlebox::window
