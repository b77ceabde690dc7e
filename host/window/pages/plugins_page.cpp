#include "window/pages/plugins_page.hpp"

#include "core/plugins/management.hpp"
#include "core/system/folders.hpp"
#include "platform/platform.hpp"
#include "window/dialogs/messages.hpp"
#include "window/widgets/strings.hpp"

#include <fmt/format.h>
#include <wx/filedlg.h>
#include <wx/log.h>
#include <wx/utils.h>

namespace puzzlebox::window {

PluginsPage::PluginsPage(wxWindow* parent, Services& services, WorkStrip& strip,
                         std::function<void()> on_back)
    : TablePage(parent, "Plugins", "No plugins were found.", std::move(on_back), wxDV_SINGLE),
      services_(&services), strip_(&strip),
      toggle_(bar().add_button(ButtonLook::flat, "Disable", "", [this] { toggle_selected(); })) {
    bar().add_button(ButtonLook::flat, "Rescan", "", [this] {
        rescan("The search failed", [] { return "The plugin folders have been searched again."; });
    });
    bar().add_button(ButtonLook::flat, "Open folder", "Your own plugins",
                     [this] { open_folder(); });
    bar().add_button(ButtonLook::primary, "Install…", "", [this] { install(); });
    for (const char* const heading : {"Name", "State", "Version", "Author", "File"}) {
        add_column(heading, wxCOL_WIDTH_AUTOSIZE);
    }
    table().Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) {
        outcome_.clear();
        show_selection();
    });
    fill();
}

void PluginsPage::fill() {
    const std::filesystem::path chosen = selected_row() != nullptr ? selected_row()->file : "";
    std::vector<std::vector<std::string>> cells;
    rows_.clear();
    const auto add = [this, &cells](Row row, const std::string& state, const GameInfo& info) {
        const std::string file_name = to_utf8(row.file.filename());
        cells.push_back({info.name.empty() ? file_name : info.name, state, info.version,
                         info.author, file_name});
        rows_.push_back(std::move(row));
    };
    const auto catalogue = services_->catalogue.current();
    for (const auto& [file, reason] : catalogue->failures()) {
        add({file, reason}, "Failed: " + excerpt(reason, 44), {});
    }
    for (const core::Game& game : catalogue->games()) {
        add({game.file()}, "In use", game.info());
    }
    for (const auto& file : catalogue->disabled()) {
        add({.file = file, .disabled = true}, "Disabled", {});
    }
    const std::string outcome = outcome_;
    set_rows(cells);
    const auto kept = std::ranges::find(rows_, chosen, &Row::file);
    select_row(kept == rows_.end() ? 0 : static_cast<std::size_t>(kept - rows_.begin()));
    outcome_ = outcome;
    show_selection();
}

const PluginsPage::Row* PluginsPage::selected_row() {
    const std::vector<std::size_t> selected = selected_rows();
    return !selected.empty() && selected.front() < rows_.size() ? &rows_[selected.front()]
                                                                : nullptr;
}

void PluginsPage::show_selection() {
    const Row* const row = selected_row();
    toggle_->Enable(row != nullptr);
    toggle_->SetLabel(row != nullptr && row->disabled ? "Enable" : "Disable");
    const std::string details = row != nullptr ? to_utf8(row->file) + "\n" + row->reason : "";
    set_footnote(trim(outcome_.empty() ? details : outcome_));
}

void PluginsPage::install() {
    const wxString ending = to_wx(platform::plugin_ending());
    wxFileDialog dialog(this, "Install a Plugin", "", "", "Plugins|*" + ending + "|All files|*",
                        wxFD_OPEN | wxFD_FILE_MUST_EXIST);
    if (dialog.ShowModal() != wxID_OK) {
        return;
    }
    const std::filesystem::path file = path_from_utf8(from_wx(dialog.GetPath()));
    const std::string name = to_utf8(file.filename());
    if (!confirm(this, fmt::format("Install {}?", name),
                 "A plugin is native code. It can do all that you can: read, change and send your "
                 "files. Install it only if you trust its maker.",
                 "Install")) {
        return;
    }
    rescan(name + " was not installed", [file, name, runners = &services_->runners] {
        const bool replaced =
            core::install_plugin(file, core::Folders::of_user().user_plugins(), *runners);
        return name + (replaced ? " is replaced. The new one takes effect with the next game."
                                : " is installed.");
    });
}

void PluginsPage::toggle_selected() {
    if (const Row* const selected = selected_row()) {
        rescan("That did not work", [row = *selected, list = services_->discovery.disabled_list] {
            core::set_plugin_disabled(list, row.file, !row.disabled);
            return to_utf8(row.file.filename()) +
                   (row.disabled ? " is enabled." : " is disabled. Its saved games are kept.");
        });
    }
}

void PluginsPage::open_folder() {
    const std::filesystem::path folder = core::Folders::of_user().user_plugins();
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    set_footnote(fmt::format("Your plugins go into {}.", to_utf8(folder)));
    const wxLogNull silence;
    wxLaunchDefaultApplication(to_wx(to_utf8(folder)));
}

void PluginsPage::rescan(const std::string& failure_headline,
                         const std::function<std::string()>& change) {
    const auto work = [this, services = services_, alive = lifetime(),
                       change](const Monitor&) -> core::Callback {
        return [this, services, alive, outcome = change()] {
            if (!alive.expired()) {
                outcome_ = outcome;
            }
            services->survey_plugins();
            services->describe_new_plugins();
            services->on_catalogue_change();
        };
    };
    strip_->run(failure_headline, work);
}

} // namespace puzzlebox::window
