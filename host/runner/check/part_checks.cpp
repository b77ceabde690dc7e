#include "runner/check/procedures.hpp"

#include <fmt/format.h>

#include <set>

namespace puzzlebox::runner {

namespace {

constexpr int long_walk = 40;

/// `on_refusal` gets the position before and after each refused move.
void play_junk(Trial& trial,
               const std::function<void(const Model&, const Model&, const Rejected&)>& on_refusal) {
    trial.walk(short_walk, [&](const Model& model, const std::string& move) {
        for (const std::string& junk : trial.junk_like(move)) {
            trial.doing("playing " + quote(junk));
            Model clone = model;
            try {
                clone.apply(junk);
                snapshot(clone);
            } catch (const Rejected& refusal) {
                on_refusal(model, clone, refusal);
            }
        }
    });
}

} // namespace

void check_descriptor(Trial& trial) {
    trial.doing("reading the description");
    const GameInfo& info = trial.game().info();
    for (const auto& [name, text] :
         {Pair{"tagline", info.tagline}, Pair{"version", info.version}, Pair{"author", info.author},
          Pair{"rules", info.rules}, Pair{"move_help", info.move_help}}) {
        require(!text.empty() && is_utf8(text), fmt::format("Its {} is empty or not UTF-8.", name));
    }
    std::set<std::string> labels{""};
    for (const Preset& preset : info.presets) {
        require(labels.insert(lower_case(preset.label)).second,
                "Each preset needs a label of its own.");
    }
}

void check_presets(Trial& trial) {
    const Model model = trial.new_model();
    require(!is_over(model), "A new game is over already.");
    require(!model.describe().empty(), "The position's description is empty.");
}

void check_seed(Trial& trial) {
    require(trial.create() == trial.start(),
            "One seed gave two different games. Take all randomness from the seed.");
}

void check_replay(Trial& trial) {
    Model replayed = trial.new_model();
    trial.walk(long_walk, [&](const Model& model, const std::string& move) {
        require(snapshot(replayed) == snapshot(model),
                "The same start and moves gave two different positions. Chance during play must "
                "come from a seed in the start position.");
        if (!move.empty()) {
            trial.require_legal(replayed, move, "an equal game");
        }
    });
}

void check_clones(Trial& trial) {
    trial.walk(long_walk, [&](const Model& model, const std::string& move) {
        const auto before = snapshot(model);
        Model clone = model;
        require(snapshot(clone) == before, "A clone differs from its original.");
        if (!move.empty()) {
            trial.require_legal(clone, move, "its original");
        }
        require(snapshot(model) == before, "A move in a clone changed the original.");

        const InputHandler input(model);
        const std::string sentence = input.state(model).sentence;
        InputHandler(input).handle(model, trial.random_event(model, input));
        require(input.state(model).sentence == sentence,
                "An event in a clone changed the original handler.");
    });
}

void check_refusals(Trial& trial) {
    play_junk(trial, [](const Model& before, const Model& after, const Rejected& /*refusal*/) {
        require(snapshot(after) == snapshot(before), "A refused move changed the position.");
    });
}

void check_junk_moves(Trial& trial) {
    play_junk(trial, [](const Model& /*before*/, const Model& /*after*/, const Rejected& refusal) {
        require(*refusal.what() != '\0', "A move was refused without a reason.");
    });
}

void check_junk_starts(Trial& trial) {
    Start start = trial.start();
    for (const std::string& junk : trial.junk_like(trial.start().position)) {
        trial.doing("making and drawing the model of " + quote(junk));
        start.position = junk;
        std::optional<Model> model;
        try {
            model.emplace(trial.game(), start);
        } catch (const Rejected& refusal) {
            require(*refusal.what() != '\0', "A start position was refused without a reason.");
            continue;
        }
        snapshot(*model);
        paint(*model, {}, 64);
    }
}

void check_input(Trial& trial) {
    Model model = trial.new_model();
    InputHandler input(model);
    for (int count = 1; count <= 1000; ++count) {
        const Event event = trial.random_event(model, input);
        trial.doing(fmt::format("handling event {}: kind {}, at {:.2f}, {:.2f}, key {:#x}", count,
                                static_cast<int>(event.kind), event.position.x, event.position.y,
                                static_cast<std::uint32_t>(event.key)));
        const std::string move = input.handle(model, event).move;
        if (!move.empty() && person_to_move(model)) {
            trial.require_legal(model, move, "the input handler");
        }
        if (count % 50 == 0) {
            paint(model, {}, 64, nullptr, &input);
        }
        // As Restart does, so that later events still find a move to make.
        if (count % 100 == 0 && !person_to_move(model)) {
            model = trial.new_model();
            input.handle(model, {.kind = EventKind::interrupted});
        }
    }
}

void check_drawing(Trial& trial) {
    std::optional<Model> previous;
    trial.walk(short_walk, [&](const Model& model, const std::string& /*move*/) {
        const InputHandler input(model);
        for (const bool dark : {false, true}) {
            for (const int side : {16, 150, 700}) {
                trial.doing(fmt::format("drawing at {} pixels in the {} theme", side,
                                        dark ? "dark" : "light"));
                require(paint(model, {.dark = dark}, side, nullptr, &input), "The board is blank.");
                paint(model, {.view = View::thumbnail, .dark = dark}, side);
                paint(model, {.view = View::inset, .dark = dark}, side);
            }
        }
        trial.doing("drawing for paper");
        paint(model, {.paper = true}, 150);
        trial.doing("drawing an animation, forwards and back");
        for (const double progress : {0.0, 0.5, 0.99}) {
            if (previous && model.animation_seconds(*previous) > 0) {
                paint(model, {.progress = progress}, 150, &*previous, &input);
            }
            if (previous && previous->animation_seconds(model) > 0) {
                paint(*previous, {.progress = progress}, 150, &model, &input);
            }
        }
        previous = model;
    });
}

} // namespace puzzlebox::runner
