// One function for each parser. It may refuse its input, and must otherwise keep its promises.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

namespace puzzlebox::fuzz {

using Target = void (*)(std::string_view bytes);

/// By name, which is also that of its folder in inputs/.
const std::map<std::string, Target>& targets();

/// Returns false if the input was refused with a readable reason. Anything else that goes wrong
/// throws.
bool run(Target target, std::string_view bytes);

/// Done once, before libFuzzer counts the code that it has to cover.
void load_plugins();

inline void require(bool holds, const std::string& promise) {
    if (!holds) {
        throw std::logic_error("This does not hold: " + promise);
    }
}

void manifest(std::string_view bytes);
void bundle(std::string_view bytes);
void runner_messages(std::string_view bytes);
void game_id(std::string_view bytes);
void moves(std::string_view bytes);
void game_file(std::string_view bytes);
void picture_file(std::string_view bytes);
void mosaic_file(std::string_view bytes);
void connect4_board(std::string_view bytes);
void configuration(std::string_view bytes);
void service_reply(std::string_view bytes);

} // namespace puzzlebox::fuzz
