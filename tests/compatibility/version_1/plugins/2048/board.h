/* The rules of 2048. Chance comes from the generator in the board, whose seed is the start
 * position, so the same moves always bring the same tiles and undo cannot roll the dice again. */
#ifndef EXAMPLE_2048_BOARD_H
#define EXAMPLE_2048_BOARD_H

#include <puzzlebox/abi.h>

enum { side = 4, cell_count = side * side, winning_tile = 2048 };

typedef enum Direction { left, right, up, down, direction_count } Direction;

typedef struct Board {
    int tiles[cell_count];       /* 0 is an empty cell */
    int destination[cell_count]; /* where the last move took each cell's tile */
    int score;
    int move_count;
    pb_random random;
} Board;

Board board_from_seed(uint64_t seed);

/* Slides, merges and adds a tile. Returns false, changing nothing, if no tile can move. */
bool board_slide(Board* board, Direction direction);

bool board_can_slide(const Board* board, Direction direction);
int board_highest_tile(const Board* board);

/* PB_PLAYING, PB_WON or PB_LOST. */
int board_outcome(const Board* board);

#endif
