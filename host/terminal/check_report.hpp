#pragma once

#include "core/check/conformance.hpp"

namespace puzzlebox::terminal {

/// Prints what `puzzle check` finds, as it is found.
class CheckReport {
public:
    static constexpr protocol::Check repetition{"repeat", "it gets through the recorded calls"};

    /// `subject` is what the user asked to have checked.
    CheckReport(std::string subject, std::uint64_t seed, bool as_json)
        : subject_(std::move(subject)), seed_(seed), as_json_(as_json) {}

    void add(const std::string& game, const protocol::Check& check, const core::Finding& finding);
    void print_summary() const;
    ExitStatus status() const;

private:
    void print_json(const std::string& game, const protocol::Check& check,
                    const core::Finding& finding) const;
    void print_text(const std::string& game, const protocol::Check& check,
                    const core::Finding& finding) const;

    std::string subject_;
    std::uint64_t seed_;
    bool as_json_;
    std::multiset<core::Finding::Result> results_;
    int warnings_ = 0;
};

} // namespace puzzlebox::terminal
