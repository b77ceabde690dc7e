/* Gives the host the model, the renderer and the input handler. */

#include "rules.h"

#include <stdio.h>
#include <stdlib.h>

static const double margin = 0.1;

static pb_result copy_to_heap(const void* value, size_t size, void** created, const pb_call* call) {
    *created = malloc(size);
    if (*created == NULL) {
        return pb_fail(call, PB_FAULT, "Out of memory.");
    }
    memcpy(*created, value, size);
    return PB_OK;
}

/* The model. */

static pb_result create_game(pb_pairs options, uint64_t seed, const pb_call* call) {
    (void)options;
    const Board board = board_from_seed(seed);
    char position[cell_count];
    for (int cell = 0; cell < cell_count; ++cell) {
        position[cell] = board.lit[cell] ? '1' : '0';
    }
    call->start(call, &(pb_start){.size = sizeof(pb_start), .position = {position, cell_count}});
    return PB_OK;
}

static pb_result create_model(const pb_start* start, pb_model** created, const pb_call* call) {
    Board board;
    return board_read(&board, start->position)
               ? copy_to_heap(&board, sizeof board, created, call)
               : pb_fail(call, PB_REJECTED, "A position has a 0 or a 1 for each light.");
}

static pb_result clone_model(const pb_model* model, pb_model** created, const pb_call* call) {
    return copy_to_heap(model, sizeof(Board), created, call);
}

static pb_result apply(pb_model* model, pb_text move, const pb_call* call) {
    const int cell = cell_of_move(move);
    if (cell < 0) {
        return pb_fail(call, PB_REJECTED, "A move is a row and a column, such as 2 3.");
    }
    board_press(model, cell);
    return PB_OK;
}

static pb_result report_status(const pb_model* model, const pb_call* call) {
    char lit[16];
    snprintf(lit, sizeof lit, "%d", board_lit_count(model));
    const pb_pair fact = {PB_TEXT("Lit"), pb_string(lit)};
    call->status(call, &(pb_status){.size = sizeof(pb_status),
                                    .outcome = board_lit_count(model) == 0 ? PB_WON : PB_PLAYING,
                                    .facts = {&fact, 1}});
    return PB_OK;
}

static pb_result describe(const pb_model* model, const pb_call* call) {
    const Board* const board = model;
    for (int cell = 0; cell < cell_count; ++cell) {
        call->text(call, pb_string(board->lit[cell] ? " O" : " ."));
        call->text(call, pb_string(cell % side == side - 1 ? "\n" : ""));
    }
    return PB_OK;
}

/* The input handler turns clicks and keys into moves. */

typedef struct Cursor {
    int row;
    int column;
    bool is_shown;
} Cursor;

static pb_result create_input(const pb_model* model, pb_input** created, const pb_call* call) {
    (void)model;
    return copy_to_heap(&(Cursor){.is_shown = false}, sizeof(Cursor), created, call);
}

static pb_result clone_input(const pb_input* input, pb_input** created, const pb_call* call) {
    return copy_to_heap(input, sizeof(Cursor), created, call);
}

static pb_result press_at(const Cursor* cursor, const pb_call* call) {
    char move[32];
    snprintf(move, sizeof move, "%d %d", cursor->row + 1, cursor->column + 1);
    call->text(call, pb_string(move));
    return PB_OK;
}

static pb_result handle(pb_input* input, const pb_model* model, const pb_event* event,
                        const pb_call* call) {
    (void)model;
    Cursor* const cursor = input;
    const pb_point at = {event->position.x - margin, event->position.y - margin};
    if (event->kind == PB_EVENT_POINTER_DOWN && at.x >= 0 && at.x < side && at.y >= 0 &&
        at.y < side) {
        *cursor = (Cursor){(int)at.y, (int)at.x, false};
        return press_at(cursor, call);
    }
    const uint32_t key = event->kind == PB_EVENT_KEY_DOWN ? event->key : 0;
    if (key != ' ' && (key < PB_KEY_LEFT || key > PB_KEY_DOWN)) {
        return PB_DECLINED;
    }
    *cursor = (Cursor){
        (cursor->row + side + (key == PB_KEY_DOWN) - (key == PB_KEY_UP)) % side,
        (cursor->column + side + (key == PB_KEY_RIGHT) - (key == PB_KEY_LEFT)) % side, true};
    return key == ' ' ? press_at(cursor, call) : PB_OK;
}

/* The renderer draws in board units, one to a cell. The host scales that. */

static pb_result extent(const pb_model* model, int32_t view, pb_point* size, const pb_call* call) {
    (void)model;
    (void)call;
    *size = (pb_point){side + 2 * margin, side + 2 * margin};
    return view == PB_VIEW_BOARD ? PB_OK : PB_DECLINED;
}

static void add_tile(const pb_canvas* canvas, int row, int column, double inset) {
    const pb_rect tile = {margin + column + inset, margin + row + inset, 1 - 2 * inset,
                          1 - 2 * inset};
    canvas->rectangle(canvas, tile, 0.16);
}

static pb_result draw(const pb_model* model, const pb_frame* frame, const pb_canvas* canvas,
                      const pb_call* call) {
    (void)call;
    const Board* const board = model;
    const Cursor* const cursor = frame->input;
    const pb_colour amber = {1, 0.71, 0.15, 1};
    canvas->rectangle(canvas, (pb_rect){0, 0, side + 2 * margin, side + 2 * margin}, 0.26);
    canvas->fill(canvas, canvas->theme_colour(canvas, PB_COLOUR_BOARD));
    for (int cell = 0; cell < cell_count; ++cell) {
        /* A lit one is larger too, so that colour is not the only sign. */
        add_tile(canvas, cell / side, cell % side, board->lit[cell] ? 0.05 : 0.16);
        canvas->fill(canvas,
                     board->lit[cell] ? amber : canvas->theme_colour(canvas, PB_COLOUR_SURFACE));
    }
    if (cursor != NULL && cursor->is_shown) {
        add_tile(canvas, cursor->row, cursor->column, 0.05);
        canvas->stroke(canvas, canvas->theme_colour(canvas, PB_COLOUR_ACCENT), 0.05);
    }
    return PB_OK;
}

PB_EXPORT const pb_library* puzzlebox_entry(const pb_host* host, const pb_call* call) {
    (void)host;
    (void)call;
    static const pb_model_table model = {
        sizeof(pb_model_table), create_model, clone_model, free, apply, report_status, describe};
    static const pb_input_table input = {
        sizeof(pb_input_table), create_input, clone_input, free, handle, NULL};
    static const pb_renderer_table renderer = {
        .size = sizeof(pb_renderer_table), .extent = extent, .draw = draw};
    static const pb_pair keys[] = {{PB_TEXT("Arrows"), PB_TEXT("Move")},
                                   {PB_TEXT("Space"), PB_TEXT("Press")}};
    static const pb_game game = {
        .size = sizeof(pb_game),
        .rules_version = 1,
        .id = PB_TEXT("@ID@"),
        .name = PB_TEXT("Lights Out"),
        .tagline = PB_TEXT("Switch them all off"),
        .version = PB_TEXT("0.1"),
        .author = PB_TEXT("@VENDOR@"),
        .rules =
            PB_TEXT("A press switches a light and its four neighbours. Switch all of them off."),
        .move_help = PB_TEXT("Type a light's row and column, such as 2 3."),
        .keys = {keys, 2},
        .create = create_game,
        .model = &model,
        .renderer = &renderer,
        .input = &input};
    static const pb_game* const games[] = {&game};
    static const pb_library library = {sizeof(pb_library), PB_ABI_VERSION, games, 1};
    return &library;
}
