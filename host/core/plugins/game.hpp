#pragma once

#include "protocol/description.hpp"

#include <filesystem>
#include <memory>

namespace puzzlebox::core {

using protocol::Advice;
using protocol::TaskKind;

/// A game that is installed. It holds no code, so copies are cheap and any thread may use one.
class Game {
public:
    Game(protocol::Description description, std::filesystem::path file, std::string build = {})
        : description_(std::make_shared<const protocol::Description>(std::move(description))),
          file_(std::move(file)), build_(std::move(build)) {}

    const protocol::Description& description() const { return *description_; }
    const GameInfo& info() const { return description_->info; }
    const std::string& id() const { return info().id; }
    const std::filesystem::path& file() const { return file_; }

    /// Differs once the plugin has been rebuilt or updated, or its rights have changed.
    const std::string& build() const { return build_; }

    bool offers(Advice advice) const { return description_->offers(advice); }
    const std::vector<Task>& tasks(TaskKind kind) const { return description_->tasks(kind); }

private:
    std::shared_ptr<const protocol::Description> description_;
    std::filesystem::path file_;
    std::string build_;
};

} // namespace puzzlebox::core
