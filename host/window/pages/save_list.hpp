// What the lists of saved games share.
#pragma once

#include "graphics/surface.hpp"
#include "window/services.hpp"
#include "window/widgets/work_strip.hpp"

namespace puzzlebox::window {

/// "4 of 9", "Won", or that the game's plugin is missing.
std::string state_of(const Services& services, const core::SaveSummary& save);

/// A square of at least `side` pixels, in the current theme. If none can be had, none comes.
[[nodiscard]] core::Job fetch_thumbnail(Services& services, const core::SaveSummary& save, int side,
                                        const std::function<void(graphics::Surface)>& on_arrival);

/// Asks first. `on_deleted` is called once the games are gone.
void delete_saves(wxWindow* parent, Services& services, WorkStrip& strip,
                  const std::vector<core::SaveSummary>& saves, const core::Callback& on_deleted);

} // namespace puzzlebox::window
