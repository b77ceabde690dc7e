#pragma once

#include "window/pages/table_page.hpp"
#include "window/services.hpp"

namespace puzzlebox::window {

class StatisticsPage : public TablePage {
public:
    StatisticsPage(wxWindow* parent, Services& services, std::function<void()> on_back);

private:
    core::Job reading_;
};

} // namespace puzzlebox::window
