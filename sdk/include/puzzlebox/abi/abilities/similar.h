/* Says what kind of puzzle a position is, for one that came from an ID or a file. The host uses it
 * for "Another like this", and to keep unlike puzzles apart in the statistics. */
#ifndef PUZZLEBOX_ABI_ABILITIES_SIMILAR_H
#define PUZZLEBOX_ABI_ABILITIES_SIMILAR_H

#include <puzzlebox/abi/call.h>

#define PB_ABILITY_SIMILAR "puzzlebox.similar"

typedef struct pb_similar_table {
    uint32_t size;

    /* Answers with `text`, twice for each option that would create such a puzzle: with its id, and
     * then with its value. Options that it leaves out have their defaults. */
    pb_result (*options)(const pb_model* model, const pb_call* call);
} pb_similar_table;

#endif
