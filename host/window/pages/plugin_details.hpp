#pragma once

#include "window/services.hpp"
#include "window/widgets/buttons.hpp"
#include "window/widgets/label.hpp"
#include "window/widgets/panels.hpp"
#include "window/widgets/picture_box.hpp"

#include <wx/scrolwin.h>

namespace puzzlebox::window {

/// The card beside the list of plugins: all about the chosen one, and what can be done with it.
class PluginDetails : public RoundedPanel {
public:
    struct Handlers {
        core::Callback toggle_disabled;
        core::Callback toggle_confined;
        core::Callback show_log;
        core::Callback remove;
    };

    PluginDetails(wxWindow* parent, Services& services, const Handlers& handlers);

    /// `trouble` says why it, or one of its games, is not in use.
    void show(const core::Library& library, const std::string& trouble);

private:
    void show_cover(const core::Library& library);
    void fetch_cover();

    Services* services_;
    wxScrolledWindow* content_;
    PictureBox* cover_;
    Label* name_;
    Label* credit_;
    Label* trouble_;
    Label* rights_;
    Label* file_;
    wxButton* disable_;
    wxButton* confine_;
    wxButton* log_;
    wxButton* remove_;
    std::optional<core::Game> covered_;
    core::Job fetching_;
};

} // namespace puzzlebox::window
