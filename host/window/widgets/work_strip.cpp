#include "window/widgets/work_strip.hpp"

#include "window/dialogs/messages.hpp"

#include <wx/sizer.h>

namespace puzzlebox::window {

WorkStrip::WorkStrip(wxWindow* parent, core::JobRunner& jobs)
    : parent_(parent), jobs_(&jobs), progress_(new ProgressStrip(
                                         parent, Role::background, 0, [this] { cancel_latest(); },
                                         [parent] { parent->Layout(); })),
      note_(new Label(parent, TextLook::strong, "", 640)) {
    const auto spaced = wxSizerFlags().Expand().Border(wxALL, parent->FromDIP(12));
    parent->GetSizer()->Add(note_, spaced);
    parent->GetSizer()->Add(progress_, spaced);
    Register();
}

void WorkStrip::run(const std::string& failure_headline, const Work& work,
                    core::Callback on_nothing) {
    const auto piece = pieces_.insert(pieces_.end(), {.on_nothing = std::move(on_nothing)});
    const auto on_worker = [this, piece, work](const core::Worker& worker) -> core::Callback {
        return [this, piece, outcome = work(worker.monitor)] { finish(piece, outcome); };
    };
    const auto on_progress = [this, piece](const core::Progress& progress) {
        piece->progress = progress;
        show_progress();
    };
    const auto on_failure = [this, piece, failure_headline](const core::JobFailure& failure) {
        finish(piece, [this, failure_headline, failure, after = piece->on_nothing] {
            show_error(parent_, failure_headline, failure.reason);
            after();
        });
    };
    piece->job = jobs_->start(on_worker, {on_progress, on_failure});
    show_progress();
}

bool WorkStrip::cancel_latest() {
    if (pieces_.empty()) {
        return false;
    }
    finish(std::prev(pieces_.end()), pieces_.back().on_nothing);
    return true;
}

void WorkStrip::drop_all() {
    pieces_.clear();
    outcomes_.clear();
}

void WorkStrip::set_note(std::string_view text) {
    if (note_->set_text(text)) {
        parent_->Layout();
    }
}

int WorkStrip::Enter(wxDialog* /*dialog*/) {
    ++open_dialogs_;
    return wxID_NONE;
}

void WorkStrip::Exit(wxDialog* /*dialog*/) {
    --open_dialogs_;
    parent_->CallAfter([this] { hand_over(); });
}

void WorkStrip::finish(std::list<Piece>::iterator piece, const core::Callback& outcome) {
    outcomes_.push_back(outcome);
    pieces_.erase(piece);
    show_progress();
    hand_over();
}

void WorkStrip::hand_over() {
    while (open_dialogs_ == 0 && !outcomes_.empty()) {
        const core::Callback outcome = std::move(outcomes_.front());
        outcomes_.pop_front();
        outcome();
    }
}

void WorkStrip::show_progress() {
    progress_->set_progress(pieces_.empty() ? std::nullopt
                                            : std::optional(pieces_.back().progress));
}

} // namespace puzzlebox::window
