#pragma once

#include "protocol/messages.hpp"

#include <atomic>
#include <memory>
#include <span>

namespace puzzlebox::protocol {

/// The calls of one kind that have returned since the host last took these.
struct CallMeter {
    std::atomic<std::uint64_t> count;
    std::atomic<std::uint64_t> total_nanoseconds;
    std::atomic<std::uint64_t> latest_nanoseconds;
    std::atomic<std::uint64_t> longest_nanoseconds;
};

/// What the host can still read after the runner has died.
struct BlackBox {
    /// The request and the call of the thread that crashed, exited or ran out of memory.
    std::atomic<RequestId> culprit;
    std::atomic<Call> fatal_call;
    /// The one that was entered last and is not over, for a death that leaves no time for that.
    std::atomic<Call> latest_call;
    std::atomic<std::uint8_t> out_of_memory;
    /// The number, from 1, of the move that a request is applying, or that failed; else 0.
    std::atomic<std::uint64_t> move_number;
    std::array<CallMeter, call_count> meters;
    /// Of a crash: lines of text, up to a zero.
    std::array<char, 6144> backtrace;
};

/// The memory that a host and one runner share: the black box, and then pixels.
class SharedMemory {
public:
    /// The host's side. Throws Unavailable.
    SharedMemory();
    /// The runner's side.
    explicit SharedMemory(int descriptor);
    ~SharedMemory();
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;

    int descriptor() const;
    BlackBox& black_box() const;

    /// The host asks first, which makes the room. Asking for more than before moves them.
    std::span<char> pixels(std::size_t bytes);

private:
    struct Mappings;
    std::unique_ptr<Mappings> mappings_;
};

} // namespace puzzlebox::protocol
