// Dialogs that only tell or ask something.
#pragma once

#include <puzzlebox/game.hpp>

#include <wx/window.h>

#include <string_view>

namespace puzzlebox::window {

void show_error(wxWindow* parent, std::string_view headline, std::string_view reason);

/// Whether the player agrees. Cancel is the default.
bool confirm(wxWindow* parent, std::string_view question, std::string_view consequence,
             std::string_view verb);

enum class Unsaved { save_as, try_again, stay, leave };

/// For a player who is leaving a game that could not be stored.
Unsaved ask_about_unsaved(wxWindow* parent, std::string_view reason);

void show_rules(wxWindow* parent, const GameInfo& game);
void show_about(wxWindow* parent);

} // namespace puzzlebox::window
