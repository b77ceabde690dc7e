#pragma once

#include "core/plugins/game.hpp"
#include "core/system/platform.hpp"

#include <puzzlebox/bridge/caller.hpp>

#include <fmt/format.h>

#include <utility>

namespace puzzlebox::core {

/// One call into a game's plugin. A fault in it, or a crash, is put down to that game.
class PluginCall : public bridge::Caller {
public:
    explicit PluginCall(const Game& game, Monitor monitor = {}, StepSink on_step = {})
        : Caller(std::move(monitor), std::move(on_step)), game_(&game),
          outer_suspect_(platform::set_crash_suspect(game.id().c_str())) {}
    ~PluginCall() { platform::set_crash_suspect(outer_suspect_); }
    PluginCall(const PluginCall&) = delete;
    PluginCall& operator=(const PluginCall&) = delete;

    /// Whether the plugin took the call on; false if it declined. Throws if it failed.
    bool accepted(pb_result result) const {
        try {
            return check(result);
        } catch (const bridge::Fault& fault) {
            expect(false, fault.what());
            return false;
        }
    }

    /// Throws a PluginFault unless the plugin kept its side of the contract.
    void expect(bool kept, std::string_view otherwise) const {
        if (!kept) {
            throw PluginFault(
                fmt::format("The plugin {} failed: {}", game_->info().name, otherwise));
        }
    }

private:
    const Game* game_;
    const char* outer_suspect_;
};

} // namespace puzzlebox::core
