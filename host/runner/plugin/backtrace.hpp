#pragma once

#include <span>
#include <string_view>

namespace puzzlebox::runner {

/// For a handler of crashes. Writes a line for each call that this thread is in, out to where it
/// entered the library of that file name, and a zero after them.
void write_backtrace(std::span<char> room, std::string_view library_name);

} // namespace puzzlebox::runner
