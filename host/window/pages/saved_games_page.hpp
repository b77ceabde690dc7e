#pragma once

#include "window/launcher.hpp"
#include "window/pages/save_rows.hpp"
#include "window/pages/table_page.hpp"

namespace puzzlebox::window {

/// Every stored game, finished or not, to open or delete.
class SavedGamesPage : public TablePage {
public:
    SavedGamesPage(wxWindow* parent, Services& services, Launcher& launcher, WorkStrip& strip,
                   std::function<void()> on_back);

    void follow_catalogue() override { Refresh(); }

private:
    wxVariant cell(std::size_t row, unsigned column);
    void open_selected();
    void delete_selected();

    Services* services_;
    Launcher* launcher_;
    WorkStrip* strip_;
    SaveRows rows_;
};

} // namespace puzzlebox::window
