#pragma once

#include "window/pages/table_page.hpp"
#include "window/services.hpp"
#include "window/widgets/buttons.hpp"
#include "window/widgets/work_strip.hpp"

namespace puzzlebox::window {

/// Every plugin that was found, usable or not, and the ways to add and disable them.
class PluginsPage : public TablePage {
public:
    PluginsPage(wxWindow* parent, Services& services, WorkStrip& strip,
                std::function<void()> on_back);

    void follow_catalogue() override { fill(); }

private:
    struct Row {
        std::filesystem::path file;
        std::string reason; ///< Why it is not in use, if it failed.
        bool disabled = false;
    };

    void fill();
    const Row* selected_row();
    void show_selection();
    void install();
    void toggle_selected();
    void open_folder();

    /// Runs `change` on a worker, searches again, and then says what `change` returned.
    void rescan(const std::string& failure_headline, const std::function<std::string()>& change);

    Services* services_;
    WorkStrip* strip_;
    std::vector<Row> rows_;
    wxButton* toggle_;
    std::string outcome_; ///< Of the last change. It is shown until another row is chosen.
};

} // namespace puzzlebox::window
