/* Every size, offset and constant of ABI 1, on 64-bit systems. It is compiled against today's
 * headers and against the released ones, so a change to either breaks the build. */
#include <puzzlebox/abi.h>

#define STAYS(type, bytes) _Static_assert(sizeof(type) == (bytes), #type " may never change")
#define GROWS_FROM(type, bytes) _Static_assert(sizeof(type) >= (bytes), #type " has shrunk")
#define MEMBER(type, name, offset, bytes)                                                          \
    _Static_assert(offsetof(type, name) == (offset) &&                                             \
                       sizeof(__typeof__(((type*)0)->name)) == (bytes),                            \
                   #type "." #name " has moved or changed its size")
#define VALUE(name, value) _Static_assert((name) == (value), #name " has changed")

GROWS_FROM(pb_advice_table, 16);
MEMBER(pb_advice_table, size, 0, 4);
MEMBER(pb_advice_table, advise, 8, 8);

GROWS_FROM(pb_computer_player_table, 24);
MEMBER(pb_computer_player_table, size, 0, 4);
MEMBER(pb_computer_player_table, seats, 8, 8);
MEMBER(pb_computer_player_table, choose, 16, 8);

GROWS_FROM(pb_legal_moves_table, 16);
MEMBER(pb_legal_moves_table, size, 0, 4);
MEMBER(pb_legal_moves_table, list, 8, 8);

GROWS_FROM(pb_open_files_table, 32);
MEMBER(pb_open_files_table, size, 0, 4);
MEMBER(pb_open_files_table, endings, 8, 16);
MEMBER(pb_open_files_table, open, 24, 8);

GROWS_FROM(pb_questions_table, 16);
MEMBER(pb_questions_table, size, 0, 4);
MEMBER(pb_questions_table, ask, 8, 8);

GROWS_FROM(pb_task, 80);
MEMBER(pb_task, size, 0, 4);
MEMBER(pb_task, flags, 4, 4);
MEMBER(pb_task, id, 8, 16);
MEMBER(pb_task, label, 24, 16);
MEMBER(pb_task, options, 40, 16);
MEMBER(pb_task, operand_name, 56, 16);
MEMBER(pb_task, fewest_operands, 72, 4);
MEMBER(pb_task, most_operands, 76, 4);

GROWS_FROM(pb_request, 64);
MEMBER(pb_request, size, 0, 4);
MEMBER(pb_request, task, 8, 16);
MEMBER(pb_request, options, 24, 16);
MEMBER(pb_request, operands, 40, 16);
MEMBER(pb_request, seed, 56, 8);

GROWS_FROM(pb_task_table, 32);
MEMBER(pb_task_table, size, 0, 4);
MEMBER(pb_task_table, tasks, 8, 8);
MEMBER(pb_task_table, task_count, 16, 8);
MEMBER(pb_task_table, run, 24, 8);

GROWS_FROM(pb_start, 88);
MEMBER(pb_start, size, 0, 4);
MEMBER(pb_start, position, 8, 16);
MEMBER(pb_start, assets, 24, 16);
MEMBER(pb_start, moves, 40, 16);
MEMBER(pb_start, game, 56, 16);
MEMBER(pb_start, notice, 72, 16);

GROWS_FROM(pb_status, 96);
MEMBER(pb_status, size, 0, 4);
MEMBER(pb_status, outcome, 4, 4);
MEMBER(pb_status, seat, 8, 4);
MEMBER(pb_status, move_count, 12, 4);
MEMBER(pb_status, title, 16, 16);
MEMBER(pb_status, progress, 32, 16);
MEMBER(pb_status, headline, 48, 16);
MEMBER(pb_status, detail, 64, 16);
MEMBER(pb_status, facts, 80, 16);

GROWS_FROM(pb_step, 88);
MEMBER(pb_step, size, 0, 4);
MEMBER(pb_step, move, 8, 16);
MEMBER(pb_step, sentence, 24, 16);
MEMBER(pb_step, overlay, 40, 16);
MEMBER(pb_step, focus, 56, 32);

STAYS(pb_control, 40);
MEMBER(pb_control, id, 0, 16);
MEMBER(pb_control, label, 16, 16);
MEMBER(pb_control, flags, 32, 4);

GROWS_FROM(pb_input_state, 72);
MEMBER(pb_input_state, size, 0, 4);
MEMBER(pb_input_state, sentence, 8, 16);
MEMBER(pb_input_state, focus, 24, 32);
MEMBER(pb_input_state, controls, 56, 8);
MEMBER(pb_input_state, control_count, 64, 8);

STAYS(pb_text, 16);
MEMBER(pb_text, data, 0, 8);
MEMBER(pb_text, length, 8, 8);

STAYS(pb_texts, 16);
MEMBER(pb_texts, items, 0, 8);
MEMBER(pb_texts, count, 8, 8);

STAYS(pb_pair, 32);
MEMBER(pb_pair, name, 0, 16);
MEMBER(pb_pair, value, 16, 16);

STAYS(pb_pairs, 16);
MEMBER(pb_pairs, items, 0, 8);
MEMBER(pb_pairs, count, 8, 8);

STAYS(pb_point, 16);
MEMBER(pb_point, x, 0, 8);
MEMBER(pb_point, y, 8, 8);

STAYS(pb_rect, 32);
MEMBER(pb_rect, x, 0, 8);
MEMBER(pb_rect, y, 8, 8);
MEMBER(pb_rect, width, 16, 8);
MEMBER(pb_rect, height, 24, 8);

GROWS_FROM(pb_call, 80);
MEMBER(pb_call, size, 0, 4);
MEMBER(pb_call, context, 8, 8);
MEMBER(pb_call, fail, 16, 8);
MEMBER(pb_call, cancelled, 24, 8);
MEMBER(pb_call, progress, 32, 8);
MEMBER(pb_call, text, 40, 8);
MEMBER(pb_call, start, 48, 8);
MEMBER(pb_call, status, 56, 8);
MEMBER(pb_call, step, 64, 8);
MEMBER(pb_call, input_state, 72, 8);

STAYS(pb_colour, 32);
MEMBER(pb_colour, red, 0, 8);
MEMBER(pb_colour, green, 8, 8);
MEMBER(pb_colour, blue, 16, 8);
MEMBER(pb_colour, alpha, 24, 8);

STAYS(pb_gradient, 104);
MEMBER(pb_gradient, from, 0, 16);
MEMBER(pb_gradient, to, 16, 16);
MEMBER(pb_gradient, from_colour, 32, 32);
MEMBER(pb_gradient, to_colour, 64, 32);
MEMBER(pb_gradient, radial, 96, 1);

GROWS_FROM(pb_canvas, 152);
MEMBER(pb_canvas, size, 0, 4);
MEMBER(pb_canvas, context, 8, 8);
MEMBER(pb_canvas, theme_colour, 16, 8);
MEMBER(pb_canvas, save, 24, 8);
MEMBER(pb_canvas, restore, 32, 8);
MEMBER(pb_canvas, transform, 40, 8);
MEMBER(pb_canvas, move_to, 48, 8);
MEMBER(pb_canvas, line_to, 56, 8);
MEMBER(pb_canvas, curve_to, 64, 8);
MEMBER(pb_canvas, arc, 72, 8);
MEMBER(pb_canvas, rectangle, 80, 8);
MEMBER(pb_canvas, close_path, 88, 8);
MEMBER(pb_canvas, fill, 96, 8);
MEMBER(pb_canvas, fill_gradient, 104, 8);
MEMBER(pb_canvas, stroke, 112, 8);
MEMBER(pb_canvas, clip, 120, 8);
MEMBER(pb_canvas, text, 128, 8);
MEMBER(pb_canvas, text_width, 136, 8);
MEMBER(pb_canvas, picture, 144, 8);

GROWS_FROM(pb_game, 232);
MEMBER(pb_game, size, 0, 4);
MEMBER(pb_game, flags, 4, 4);
MEMBER(pb_game, rules_version, 8, 4);
MEMBER(pb_game, id, 16, 16);
MEMBER(pb_game, name, 32, 16);
MEMBER(pb_game, tagline, 48, 16);
MEMBER(pb_game, version, 64, 16);
MEMBER(pb_game, author, 80, 16);
MEMBER(pb_game, rules, 96, 16);
MEMBER(pb_game, move_help, 112, 16);
MEMBER(pb_game, inset_label, 128, 16);
MEMBER(pb_game, keys, 144, 16);
MEMBER(pb_game, options, 160, 16);
MEMBER(pb_game, presets, 176, 8);
MEMBER(pb_game, preset_count, 184, 8);
MEMBER(pb_game, create, 192, 8);
MEMBER(pb_game, model, 200, 8);
MEMBER(pb_game, renderer, 208, 8);
MEMBER(pb_game, input, 216, 8);
MEMBER(pb_game, ability, 224, 8);

GROWS_FROM(pb_event, 64);
MEMBER(pb_event, size, 0, 4);
MEMBER(pb_event, kind, 4, 4);
MEMBER(pb_event, position, 8, 16);
MEMBER(pb_event, button, 24, 4);
MEMBER(pb_event, modifiers, 28, 4);
MEMBER(pb_event, key, 32, 4);
MEMBER(pb_event, control, 40, 16);
MEMBER(pb_event, on, 56, 1);

GROWS_FROM(pb_input_table, 48);
MEMBER(pb_input_table, size, 0, 4);
MEMBER(pb_input_table, create, 8, 8);
MEMBER(pb_input_table, clone, 16, 8);
MEMBER(pb_input_table, destroy, 24, 8);
MEMBER(pb_input_table, handle, 32, 8);
MEMBER(pb_input_table, state, 40, 8);

GROWS_FROM(pb_host, 24);
MEMBER(pb_host, size, 0, 4);
MEMBER(pb_host, pictures, 8, 8);
MEMBER(pb_host, folder, 16, 8);

GROWS_FROM(pb_library, 24);
MEMBER(pb_library, size, 0, 4);
MEMBER(pb_library, abi_version, 4, 4);
MEMBER(pb_library, games, 8, 8);
MEMBER(pb_library, game_count, 16, 8);

GROWS_FROM(pb_model_table, 56);
MEMBER(pb_model_table, size, 0, 4);
MEMBER(pb_model_table, create, 8, 8);
MEMBER(pb_model_table, clone, 16, 8);
MEMBER(pb_model_table, destroy, 24, 8);
MEMBER(pb_model_table, apply, 32, 8);
MEMBER(pb_model_table, status, 40, 8);
MEMBER(pb_model_table, describe, 48, 8);

GROWS_FROM(pb_option, 152);
MEMBER(pb_option, size, 0, 4);
MEMBER(pb_option, kind, 4, 4);
MEMBER(pb_option, flags, 8, 4);
MEMBER(pb_option, id, 16, 16);
MEMBER(pb_option, label, 32, 16);
MEMBER(pb_option, help, 48, 16);
MEMBER(pb_option, default_value, 64, 16);
MEMBER(pb_option, minimum, 80, 4);
MEMBER(pb_option, maximum, 84, 4);
MEMBER(pb_option, choices, 88, 16);
MEMBER(pb_option, endings, 104, 16);
MEMBER(pb_option, only_when, 120, 32);

STAYS(pb_options, 16);
MEMBER(pb_options, items, 0, 8);
MEMBER(pb_options, count, 8, 8);

STAYS(pb_preset, 32);
MEMBER(pb_preset, label, 0, 16);
MEMBER(pb_preset, values, 16, 16);

GROWS_FROM(pb_picture, 24);
MEMBER(pb_picture, size, 0, 4);
MEMBER(pb_picture, width, 4, 4);
MEMBER(pb_picture, height, 8, 4);
MEMBER(pb_picture, pixels, 16, 8);

GROWS_FROM(pb_picture_table, 40);
MEMBER(pb_picture_table, size, 0, 4);
MEMBER(pb_picture_table, decode, 8, 8);
MEMBER(pb_picture_table, create, 16, 8);
MEMBER(pb_picture_table, encode, 24, 8);
MEMBER(pb_picture_table, release, 32, 8);

STAYS(pb_random, 8);
MEMBER(pb_random, state, 0, 8);

GROWS_FROM(pb_frame, 96);
MEMBER(pb_frame, size, 0, 4);
MEMBER(pb_frame, view, 4, 4);
MEMBER(pb_frame, flags, 8, 4);
MEMBER(pb_frame, visible, 16, 32);
MEMBER(pb_frame, scale, 48, 8);
MEMBER(pb_frame, previous, 56, 8);
MEMBER(pb_frame, progress, 64, 8);
MEMBER(pb_frame, input, 72, 8);
MEMBER(pb_frame, overlays, 80, 16);

GROWS_FROM(pb_renderer_table, 40);
MEMBER(pb_renderer_table, size, 0, 4);
MEMBER(pb_renderer_table, extent, 8, 8);
MEMBER(pb_renderer_table, draw, 16, 8);
MEMBER(pb_renderer_table, animation, 24, 8);
MEMBER(pb_renderer_table, draw_cover, 32, 8);

VALUE(PB_ABI_VERSION, 1);
VALUE(PB_TASK_BUTTON, 1);
VALUE(PB_TASK_PREVIEW, 2);
VALUE(PB_TASK_SEEDED, 4);
VALUE(PB_PLAYING, 0);
VALUE(PB_WON, 1);
VALUE(PB_LOST, 2);
VALUE(PB_DRAWN, 3);
VALUE(PB_CONTROL_TOGGLE, 1);
VALUE(PB_CONTROL_ON, 2);
VALUE(PB_CONTROL_REMEMBERED, 4);
VALUE(PB_OK, 0);
VALUE(PB_REJECTED, 1);
VALUE(PB_UNAVAILABLE, 2);
VALUE(PB_CANCELLED, 3);
VALUE(PB_DECLINED, 4);
VALUE(PB_FAULT, 5);
VALUE(PB_COLOUR_BACKGROUND, 0);
VALUE(PB_COLOUR_SURFACE, 1);
VALUE(PB_COLOUR_BOARD, 2);
VALUE(PB_COLOUR_LINE, 3);
VALUE(PB_COLOUR_INK, 4);
VALUE(PB_COLOUR_MUTED_INK, 5);
VALUE(PB_COLOUR_ACCENT, 6);
VALUE(PB_COLOUR_ON_ACCENT, 7);
VALUE(PB_COLOUR_PIECE, 8);
VALUE(PB_COLOUR_ON_PIECE, 9);
VALUE(PB_COLOUR_SUCCESS, 10);
VALUE(PB_COLOUR_HINT, 11);
VALUE(PB_COLOUR_ERROR, 12);
VALUE(PB_TEXT_BOLD, 1);
VALUE(PB_TEXT_FROM_LEFT, 2);
VALUE(PB_TEXT_FROM_RIGHT, 4);
VALUE(PB_GAME_UNSCORED, 1);
VALUE(PB_GAME_UNLISTED, 2);
VALUE(PB_EVENT_POINTER_DOWN, 1);
VALUE(PB_EVENT_POINTER_MOVE, 2);
VALUE(PB_EVENT_POINTER_UP, 3);
VALUE(PB_EVENT_POINTER_LEAVE, 4);
VALUE(PB_EVENT_KEY_DOWN, 5);
VALUE(PB_EVENT_KEY_UP, 6);
VALUE(PB_EVENT_INTERRUPTED, 7);
VALUE(PB_EVENT_CONTROL_USED, 8);
VALUE(PB_BUTTON_NONE, 0);
VALUE(PB_BUTTON_PRIMARY, 1);
VALUE(PB_BUTTON_SECONDARY, 2);
VALUE(PB_MODIFIER_SHIFT, 1);
VALUE(PB_MODIFIER_CONTROL, 2);
VALUE(PB_MODIFIER_ALT, 4);
VALUE(PB_KEY_BACKSPACE, 8);
VALUE(PB_KEY_TAB, 9);
VALUE(PB_KEY_ENTER, 13);
VALUE(PB_KEY_ESCAPE, 27);
VALUE(PB_KEY_DELETE, 127);
VALUE(PB_KEY_LEFT, 0x110000);
VALUE(PB_KEY_RIGHT, 0x110001);
VALUE(PB_KEY_UP, 0x110002);
VALUE(PB_KEY_DOWN, 0x110003);
VALUE(PB_KEY_HOME, 0x110004);
VALUE(PB_KEY_END, 0x110005);
VALUE(PB_KEY_PAGE_UP, 0x110006);
VALUE(PB_KEY_PAGE_DOWN, 0x110007);
VALUE(PB_KEY_F1, 0x110100);
VALUE(PB_FOLDER_CONFIGURATION, 0);
VALUE(PB_FOLDER_CACHE, 1);
VALUE(PB_OPTION_CHOICE, 0);
VALUE(PB_OPTION_RANGE, 1);
VALUE(PB_OPTION_SIZE, 2);
VALUE(PB_OPTION_FLAG, 3);
VALUE(PB_OPTION_TEXT, 4);
VALUE(PB_OPTION_FILE, 5);
VALUE(PB_OPTION_COSMETIC, 1);
VALUE(PB_PICTURE_PNG, 0);
VALUE(PB_PICTURE_JPEG, 1);
VALUE(PB_VIEW_BOARD, 0);
VALUE(PB_VIEW_INSET, 1);
VALUE(PB_VIEW_THUMBNAIL, 2);
VALUE(PB_FRAME_DARK, 1);
VALUE(PB_FRAME_PAPER, 2);
