/* The rules of Lights Out. A position is a 0 or a 1 for each light; a move is "ROW COLUMN". */
#ifndef RULES_H
#define RULES_H

#include <puzzlebox/abi.h>

enum { side = 5, cell_count = side * side };

/* The host copies it for undo, so it holds only values. */
typedef struct Board {
    bool lit[cell_count];
} Board;

/* Players paste positions and type moves, so these two check them. */
bool board_read(Board* board, pb_text position);
/* -1 if it is no move. */
int cell_of_move(pb_text move);

void board_press(Board* board, int cell);
int board_lit_count(const Board* board);
Board board_from_seed(uint64_t seed);

#endif
