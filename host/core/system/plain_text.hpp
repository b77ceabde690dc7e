#pragma once

#include <string>
#include <string_view>

namespace puzzlebox::core {

/// A stranger's text, fit for a terminal or a label: valid UTF-8, with a question mark for each
/// character that could steer the one or turn the other round. Tabs and line ends stay.
std::string as_plain_text(std::string_view text);

} // namespace puzzlebox::core
