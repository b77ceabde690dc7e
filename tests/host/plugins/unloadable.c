/* Plugins that cannot be loaded. The build makes one for each value of FAULT. */

#include <puzzlebox/abi.h>

#include <stdlib.h>

#define NO_ENTRY 1
#define MISSING_SYMBOL 2
#define NEWER_ABI 3
#define CRASHES 4
#define EXITS 5
#define INCOMPLETE 6

void function_from_missing_library(void);

#if FAULT == NO_ENTRY
#define puzzlebox_entry some_other_function
#endif

PB_EXPORT const pb_library* puzzlebox_entry(const pb_host* host, const pb_call* call) {
    static const pb_game game = {.size = sizeof(pb_game), .id = PB_TEXT("test.incomplete")};
    static const pb_game* const games[] = {&game};
    static const pb_library library = {sizeof(pb_library), FAULT == NEWER_ABI ? 99 : PB_ABI_VERSION,
                                       games, 1};
    (void)host;
    (void)call;
#if FAULT == MISSING_SYMBOL
    function_from_missing_library();
#elif FAULT == CRASHES
    abort();
#elif FAULT == EXITS
    exit(0);
#endif
    return &library;
}
