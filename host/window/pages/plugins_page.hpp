#pragma once

#include "window/pages/plugin_details.hpp"
#include "window/pages/table_page.hpp"
#include "window/widgets/work_strip.hpp"

namespace puzzlebox::window {

/// Every plugin that was found, usable or not, and the ways to manage them.
class PluginsPage : public TablePage {
public:
    PluginsPage(wxWindow* parent, Services& services, WorkStrip& strip,
                std::function<void()> on_back);

    void follow_catalogue() override;

private:
    void choose(const std::filesystem::path& library);
    void show_selection();
    std::string trouble_of(const core::Library& library) const;
    /// Gives `command` a copy of the chosen plugin, since the list may change under a dialog.
    core::Callback on_chosen(void (PluginsPage::*command)(const core::Library&));

    void install();
    void open_folder();
    void toggle_disabled(const core::Library& library);
    void toggle_confined(const core::Library& library);
    void show_log(const core::Library& library);
    void remove(const core::Library& library);
    /// Runs `work` on a worker, searches again, and then says `outcome`.
    void change(const core::Callback& work, const std::string& outcome);

    Services* services_;
    WorkStrip* strip_;
    PluginDetails* details_;
    std::shared_ptr<const core::Catalogue> catalogue_;
    std::vector<core::Library> rows_;
};

} // namespace puzzlebox::window
