#include "board.h"

static void add_tile(Board* board) {
    int empty_cells[cell_count];
    uint64_t count = 0;
    for (int cell = 0; cell < cell_count; ++cell) {
        if (board->tiles[cell] == 0) {
            empty_cells[count++] = cell;
        }
    }
    const int cell = empty_cells[pb_random_below(&board->random, count)];
    board->tiles[cell] = pb_random_below(&board->random, 10) == 0 ? 4 : 2;
}

/* The cell of a line that lies `depth` away from the wall that the tiles slide towards. */
static int cell_of(Direction direction, int line, int depth) {
    const int along = direction == left || direction == up ? depth : side - 1 - depth;
    return direction == left || direction == right ? line * side + along : along * side + line;
}

/* Fills a line of `after`. Returns whether any tile moved. */
static bool slide_line(const Board* before, Board* after, Direction direction, int line) {
    bool moved = false;
    int filled = 0;
    int open_to_merge = 0; /* the last tile placed, unless it has merged already */
    for (int depth = 0; depth < side; ++depth) {
        const int source = cell_of(direction, line, depth);
        const int tile = before->tiles[source];
        if (tile == 0) {
            continue;
        }
        const bool merges = tile == open_to_merge;
        const int target = cell_of(direction, line, merges ? filled - 1 : filled++);
        after->tiles[target] += tile;
        after->destination[source] = target;
        after->score += merges ? 2 * tile : 0;
        open_to_merge = merges ? 0 : tile;
        moved = moved || target != source;
    }
    return moved;
}

Board board_from_seed(uint64_t seed) {
    Board board = {.random = {seed}};
    add_tile(&board);
    add_tile(&board);
    return board;
}

bool board_slide(Board* board, Direction direction) {
    Board after = {
        .score = board->score, .move_count = board->move_count + 1, .random = board->random};
    bool moved = false;
    for (int line = 0; line < side; ++line) {
        moved = slide_line(board, &after, direction, line) || moved;
    }
    if (moved) {
        add_tile(&after);
        *board = after;
    }
    return moved;
}

bool board_can_slide(const Board* board, Direction direction) {
    Board trial = *board;
    return board_highest_tile(board) < winning_tile && board_slide(&trial, direction);
}

int board_highest_tile(const Board* board) {
    int highest = 0;
    for (int cell = 0; cell < cell_count; ++cell) {
        highest = board->tiles[cell] > highest ? board->tiles[cell] : highest;
    }
    return highest;
}

int board_outcome(const Board* board) {
    for (Direction direction = left; direction < direction_count; ++direction) {
        if (board_can_slide(board, direction)) {
            return PB_PLAYING;
        }
    }
    return board_highest_tile(board) < winning_tile ? PB_LOST : PB_WON;
}
