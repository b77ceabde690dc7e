#pragma once

#include "core/runners/trace.hpp"
#include "window/widgets/panels.hpp"
#include "window/widgets/text_pane.hpp"

#include <wx/sizer.h>
#include <wx/timer.h>

namespace puzzlebox::window {

/// Under the board, for a plugin's author: its output, its last events and moves, the time of each
/// call, and its last crash.
class DeveloperPanel : public RoundedPanel {
public:
    using TraceSource = std::function<std::shared_ptr<core::Trace>()>;

    DeveloperPanel(wxWindow* parent, TraceSource trace);

    void set_open(bool open);

private:
    TextPane* add_column(std::string_view heading, int share, TextPane::Follows follows);
    void add_crash_report();
    void show_trace();

    TraceSource trace_;
    wxBoxSizer* columns_ = new wxBoxSizer(wxHORIZONTAL);
    wxBoxSizer* crash_report_ = new wxBoxSizer(wxVERTICAL);
    TextPane* output_;
    TextPane* happenings_;
    TextPane* times_;
    TextPane* crash_ = nullptr;
    std::string command_;
    std::optional<std::uint64_t> shown_revision_;
    wxTimer timer_;
};

} // namespace puzzlebox::window
