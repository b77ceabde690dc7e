#pragma once

#include "core/storage/store.hpp"

#include <mutex>

namespace puzzlebox::core {

/// A program's one connection to the store, for any thread but a window's. It opens the file when
/// it is first needed, and tries again each time for as long as that fails.
class SharedStore {
public:
    explicit SharedStore(std::filesystem::path file) : file_(std::move(file)) {}

    /// Runs `work`, perhaps more than once: while the store is locked, for as long as `patience`,
    /// and after it has been rescued. Throws StoreError.
    void change(const std::function<void(Store&)>& work,
                Milliseconds patience = Database::usual_lock_wait);

    template <typename Work>
    auto read(Work work) {
        std::invoke_result_t<Work, Store&> result{};
        change([&](Store& store) { result = std::invoke(work, store); });
        return result;
    }

    /// If the file has been rescued in this run, what became of it.
    std::string warning() const;

    const std::filesystem::path& file() const { return file_; }

private:
    void attempt(const std::function<void(Store&)>& work);

    std::filesystem::path file_;
    mutable std::mutex mutex_;
    std::optional<Store> store_;
    std::string warning_;
};

} // namespace puzzlebox::core
