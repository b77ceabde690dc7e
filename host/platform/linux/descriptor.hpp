#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace puzzlebox::platform {

/// Owns a file descriptor, or the -1 of a call that failed.
class Descriptor {
public:
    explicit Descriptor(long number) : number_(static_cast<int>(number)) {}
    ~Descriptor() {
        if (is_open()) {
            close(number_);
        }
    }
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&&) = delete;

    bool is_open() const { return number_ >= 0; }
    int get() const { return number_; }

private:
    int number_;
};

/// Passes on what a system call returned, or throws if that means failure.
inline long succeeded(long result, const char* purpose) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), purpose);
    }
    return result;
}

} // namespace puzzlebox::platform
