#include "rules.h"

#include <stdlib.h>

bool board_read(Board* board, pb_text position) {
    if (position.length != cell_count) {
        return false;
    }
    for (int cell = 0; cell < cell_count; ++cell) {
        if (position.data[cell] != '0' && position.data[cell] != '1') {
            return false;
        }
        board->lit[cell] = position.data[cell] == '1';
    }
    return true;
}

int cell_of_move(pb_text move) {
    if (move.length != 3 || move.data[1] != ' ') {
        return -1;
    }
    const int row = move.data[0] - '1';
    const int column = move.data[2] - '1';
    return row >= 0 && row < side && column >= 0 && column < side ? row * side + column : -1;
}

void board_press(Board* board, int cell) {
    for (int other = 0; other < cell_count; ++other) {
        if (abs(other % side - cell % side) + abs(other / side - cell / side) <= 1) {
            board->lit[other] = !board->lit[other];
        }
    }
}

int board_lit_count(const Board* board) {
    int count = 0;
    for (int cell = 0; cell < cell_count; ++cell) {
        count += board->lit[cell];
    }
    return count;
}

/* Pressing lights of a dark board makes a puzzle that the same presses solve. */
Board board_from_seed(uint64_t seed) {
    Board board = {{false}};
    pb_random random = {seed};
    for (int count = 0; count < cell_count || board_lit_count(&board) == 0; ++count) {
        board_press(&board, (int)pb_random_below(&random, cell_count));
    }
    return board;
}
