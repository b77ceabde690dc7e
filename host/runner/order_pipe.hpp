#pragma once

#include "protocol/encoding.hpp"

namespace puzzlebox::runner {

/// The messages from the host, for one thread at a time.
class OrderPipe {
public:
    /// Waits for the next, which is valid until the one after. The process ends with its host.
    std::string_view next();

private:
    protocol::Frames frames_;
    std::vector<char> block_ = std::vector<char>(65536);
};

} // namespace puzzlebox::runner
