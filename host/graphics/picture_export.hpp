#pragma once

#include "graphics/drawing.hpp"

#include <string>
#include <string_view>

namespace puzzlebox::graphics {

enum class ExportFormat { png, svg, pdf };

/// By the file's ending, in either case. Throws Rejected for any other.
ExportFormat export_format_of(std::string_view file_name);

/// The bytes of the file. A PDF is a titled A4 sheet; the others have the drawing's own shape.
std::string export_drawing(const Drawing& drawing, ExportFormat format, Theme theme,
                           std::string_view title);

/// Fills a page, given in the context's units, with the title and the drawing.
void draw_sheet(cairo_t* context, Point page, const Drawing& drawing, Theme theme,
                std::string_view title);

} // namespace puzzlebox::graphics
