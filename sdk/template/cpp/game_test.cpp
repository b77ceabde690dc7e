// Tests the rules directly. `puzzle check` tests the rest.

#include "game.hpp"

#include <iostream>

int main() try {
    lights::Board board = lights::Game().make_model({"3x3:010111010"});
    board.apply("1 1");
    const bool corner_switches_three = board.lights == "100011010";
    board.apply("1 1");
    board.apply("2 2");
    const bool dark_board_wins = board.status().outcome == puzzlebox::Outcome::won;

    std::cout << std::boolalpha << "A corner switches three lights: " << corner_switches_three
              << "\nA dark board wins: " << dark_board_wins << '\n';
    return corner_switches_three && dark_board_wins ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
