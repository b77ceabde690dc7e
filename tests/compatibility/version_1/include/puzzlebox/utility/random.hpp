#pragma once

#include <puzzlebox/abi/random.h>

#include <cstdint>
#include <iterator>
#include <utility>

namespace puzzlebox {

/// The generator specified in abi/random.h. Unlike the standard distributions and std::shuffle,
/// it gives the same results on every platform, so a seed always means the same puzzle.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_{seed} {}

    std::uint64_t next() { return pb_random_next(&state_); }

    /// Uniform from 0 to `bound` - 1. `bound` must be positive.
    template <typename Integer>
    Integer below(Integer bound) {
        return static_cast<Integer>(pb_random_below(&state_, static_cast<std::uint64_t>(bound)));
    }

    /// Uniform from `lowest` to `highest`, both included.
    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

    /// Uniform from 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1.0p-53; }

    bool chance(double probability) { return fraction() < probability; }

    /// One element of a range that is not empty.
    template <typename Range>
    auto pick(const Range& range) {
        return range[below(std::size(range))];
    }

    /// Fisher-Yates, from the last element down.
    template <typename Range>
    void shuffle(Range& range) {
        for (auto count = std::size(range); count > 1; --count) {
            using std::swap;
            swap(range[count - 1], range[below(count)]);
        }
    }

private:
    pb_random state_;
};

} // namespace puzzlebox
