#include "renderer.h"

#include "board.h"

#include <stdio.h>

static const double margin = 0.08;
static const double corner_radius = 0.12;

static pb_point centre_of(int cell) {
    const int row = cell / side;
    return (pb_point){margin + cell % side + 0.5, margin + row + 0.5};
}

static void draw_square(const pb_canvas* canvas, pb_point centre, pb_colour colour) {
    canvas->rectangle(canvas, (pb_rect){centre.x - 0.45, centre.y - 0.45, 0.9, 0.9}, corner_radius);
    canvas->fill(canvas, colour);
}

/* From the theme's piece colour to a warm red, nearer with each doubling. */
static pb_colour colour_of(const pb_canvas* canvas, int tile) {
    const pb_colour cool = canvas->theme_colour(canvas, PB_COLOUR_PIECE);
    double heat = 0;
    for (int value = tile; value > 2; value /= 2) {
        heat += (1 - heat) * 0.22;
    }
    return (pb_colour){cool.red + (0.86 - cool.red) * heat, cool.green + (0.22 - cool.green) * heat,
                       cool.blue + (0.2 - cool.blue) * heat, 1};
}

static void draw_tile(const pb_canvas* canvas, int tile, pb_point centre) {
    char number[16];
    snprintf(number, sizeof number, "%d", tile);
    draw_square(canvas, centre, colour_of(canvas, tile));
    canvas->text(canvas, pb_string(number), centre, tile < 100 ? 0.42 : 0.3,
                 canvas->theme_colour(canvas, PB_COLOUR_ON_PIECE), PB_TEXT_BOLD);
}

static pb_result extent(const pb_model* model, int32_t view, pb_point* size, const pb_call* call) {
    (void)model;
    (void)call;
    *size = (pb_point){side + 2 * margin, side + 2 * margin};
    return view == PB_VIEW_BOARD ? PB_OK : PB_DECLINED;
}

static pb_result draw(const pb_model* model, const pb_frame* frame, const pb_canvas* canvas,
                      const pb_call* call) {
    (void)call;
    const Board* const board = model;
    const Board* const before = frame->previous;
    canvas->rectangle(canvas, (pb_rect){0, 0, side + 2 * margin, side + 2 * margin}, 0.2);
    canvas->fill(canvas, canvas->theme_colour(canvas, PB_COLOUR_BOARD));
    for (int cell = 0; cell < cell_count; ++cell) {
        draw_square(canvas, centre_of(cell), canvas->theme_colour(canvas, PB_COLOUR_BACKGROUND));
    }
    for (int cell = 0; cell < cell_count; ++cell) {
        const int tile = (before != NULL ? before : board)->tiles[cell];
        pb_point centre = centre_of(cell);
        if (before != NULL) {
            const pb_point target = centre_of(board->destination[cell]);
            centre.x += (target.x - centre.x) * frame->progress;
            centre.y += (target.y - centre.y) * frame->progress;
        }
        if (tile != 0) {
            draw_tile(canvas, tile, centre);
        }
    }
    return PB_OK;
}

/* Only one move forwards has a way to show. */
static pb_result animation(const pb_model* previous, const pb_model* model, double* seconds,
                           const pb_call* call) {
    (void)call;
    const Board* const before = previous;
    const Board* const board = model;
    *seconds = board->move_count == before->move_count + 1 ? 0.11 : 0;
    return PB_OK;
}

const pb_renderer_table renderer_table = {
    .size = sizeof(pb_renderer_table), .extent = extent, .draw = draw, .animation = animation};
