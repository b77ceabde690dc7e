/* Tests the rules directly. `puzzle check` tests the rest. */

#include "rules.h"

#include <stdio.h>

static int failures = 0;

static void expect(bool holds, const char* claim) {
    printf("%s %s\n", holds ? "ok    " : "FAILED", claim);
    failures += !holds;
}

int main(void) {
    Board board = {{false}};
    expect(board_read(&board, pb_string("1100010000000000000000000")), "a position is read");
    board_press(&board, cell_of_move(pb_string("1 1")));
    expect(board_lit_count(&board) == 0, "a corner switches its three lights");
    expect(cell_of_move(pb_string("6 1")) == -1, "a move off the board is refused");
    return failures == 0 ? 0 : 1;
}
