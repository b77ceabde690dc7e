#include "core/plugins/card.hpp"

#include "core/plugins/model.hpp"
#include "core/plugins/option_values.hpp"

namespace puzzlebox::core {

void draw_card(const Game& game, const pb_canvas* canvas, Frame frame) {
    frame.view = View::thumbnail;
    if (game.draw_cover(canvas, frame)) {
        return;
    }
    const Model sample(game, game.create(checked_options(game.info().options, {}), 1));
    frame.view = sample.extent(View::thumbnail) ? View::thumbnail : View::board;
    Canvas fitted(canvas);
    sample.draw(canvas, fit_into_unit_square(fitted, frame, sample.extent(frame.view).value()));
}

} // namespace puzzlebox::core
