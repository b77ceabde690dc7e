#pragma once

#include "window/pages/page.hpp"
#include "window/widgets/label.hpp"
#include "window/widgets/panels.hpp"
#include "window/widgets/top_bar.hpp"

#include <wx/dataview.h>
#include <wx/sizer.h>

namespace puzzlebox::window {

/// A page that is one native table. It asks for a cell only when that is shown.
class TablePage : public Page {
public:
    using Cells = std::function<wxVariant(std::size_t row, unsigned column)>;

    std::string title() const override { return title_; }
    void take_focus() override;
    void close() override;

protected:
    /// `when_empty` stands in for a table without rows.
    TablePage(wxWindow* parent, std::string title, std::string_view when_empty,
              std::function<void()> on_back, long selection_style);

    /// `width` is in device-independent pixels.
    void add_column(std::string_view heading, int width, wxAlignment alignment = wxALIGN_LEFT);

    void set_rows(std::size_t count, Cells cells);
    void set_rows(const std::vector<std::vector<std::string>>& rows);
    void row_changed(std::size_t row);

    /// If there is such a row.
    void select_row(std::size_t row);
    /// In order.
    std::vector<std::size_t> selected_rows() const;

    /// A child of the page, at the right of the table.
    void add_beside(wxWindow* panel);
    /// Words under the table.
    void set_footnote(std::string_view text);

    TopBar& bar() { return *bar_; }
    wxDataViewCtrl& table() { return *table_; }

private:
    class Model;

    std::string title_;
    TopBar* bar_;
    RoundedPanel* card_;
    wxDataViewCtrl* table_;
    Model* model_; ///< The table owns it.
    Label* when_empty_;
    Label* footnote_;
    wxBoxSizer* row_ = new wxBoxSizer(wxHORIZONTAL);
};

} // namespace puzzlebox::window
