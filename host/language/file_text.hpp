#pragma once

#include <string>
#include <string_view>

namespace puzzlebox::language {

/// A file's bytes as UTF-8, with "\n" for every line end. A byte-order mark names UTF-8, UTF-16 or
/// UTF-32; what has none and is not UTF-8 is taken for Latin-1.
std::string text_of(std::string_view bytes);

} // namespace puzzlebox::language
