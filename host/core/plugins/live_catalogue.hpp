#pragma once

#include "core/plugins/catalogue.hpp"

#include <puzzlebox/utility/monitor.hpp>

#include <condition_variable>
#include <mutex>

namespace puzzlebox::core {

/// The latest catalogue of a program that goes on while its plugins are being described. Any
/// thread.
class LiveCatalogue {
public:
    std::shared_ptr<const Catalogue> current() const;
    void replace(Catalogue catalogue);

    /// Waits until it is settled for that game, or without one, until it is complete. Throws
    /// Cancelled.
    std::shared_ptr<const Catalogue> settled_for(std::string_view id, const Monitor& monitor) const;

private:
    mutable std::mutex mutex_;
    mutable std::condition_variable replaced_;
    std::shared_ptr<const Catalogue> catalogue_ = std::make_shared<const Catalogue>();
};

} // namespace puzzlebox::core
