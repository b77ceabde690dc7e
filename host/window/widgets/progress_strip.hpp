#pragma once

#include "core/system/jobs.hpp"
#include "window/widgets/label.hpp"

#include <wx/gauge.h>
#include <wx/panel.h>
#include <wx/timer.h>

#include <optional>

namespace puzzlebox::window {

/// What is being waited for, a bar and a Cancel button. It appears only once the wait has lasted,
/// so that quick work does not flicker.
class ProgressStrip : public wxPanel {
public:
    /// `on_shown` is called when the strip has appeared, vanished or changed its height.
    ProgressStrip(wxWindow* parent, Role background, int wrap_width, core::Callback on_cancel,
                  core::Callback on_shown);

    /// Nothing means that the wait is over.
    void set_progress(const std::optional<core::Progress>& progress);

private:
    void tick();

    Label* activity_;
    wxGauge* bar_;
    core::Callback on_shown_;
    core::Progress progress_;
    wxTimer timer_;
};

} // namespace puzzlebox::window
