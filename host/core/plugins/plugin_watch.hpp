#pragma once

#include "core/plugins/discovery.hpp"

#include <memory>

namespace puzzlebox::core {

/// Notices when a plugin comes, goes or is rebuilt, also through a link, and in a folder that is
/// made later.
class PluginWatch {
public:
    /// `on_change` is called on another thread, once the files have stopped changing.
    PluginWatch(Discovery discovery, std::function<void()> on_change);
    ~PluginWatch();
    PluginWatch(const PluginWatch&) = delete;
    PluginWatch& operator=(const PluginWatch&) = delete;

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

} // namespace puzzlebox::core
