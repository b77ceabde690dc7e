#include "runner/order_pipe.hpp"

#include "platform/inside_runner.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace puzzlebox::runner {

std::string_view OrderPipe::next() {
    while (true) {
        if (const auto message = frames_.next()) {
            return *message;
        }
        const auto count = read(protocol::descriptor::orders, block_.data(), block_.size());
        if (count == 0 || (count < 0 && errno != EINTR)) {
            platform::end_process(EXIT_SUCCESS);
        }
        frames_.append({block_.data(), static_cast<std::size_t>(count > 0 ? count : 0)});
    }
}

} // namespace puzzlebox::runner
