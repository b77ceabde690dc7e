// A game for testing the host, with every ability. Players take turns to add 1 or 2 to a total, and
// whoever reaches the target wins. The start position is "TARGET" or "TARGET:COMPUTER'S SEAT".
// The move "throw" misbehaves.

#include <puzzlebox/plugin.hpp>

#include <iostream>
#include <thread>

/// Whether this is the later build of the game.
extern const bool is_stricter;

namespace {

using namespace puzzlebox;

struct Race : IModel {
    int target = 0;
    int computer = -1;
    int total = 0;
    int turns = 0;

    void apply(std::string_view move) override {
        if (move == "throw") {
            total = -1000;
            throw std::logic_error("thrown on purpose");
        }
        if (move != "1" && move != "2") {
            throw Rejected("Add 1 or 2.");
        }
        if (is_stricter && move == "2") {
            throw Rejected("Add only 1.");
        }
        total += move == "2" ? 2 : 1;
        ++turns;
    }

    Status status() const override {
        Status status{.seat = turns % 2,
                      .title = is_stricter ? "Stricter Race" : "Race",
                      .progress = std::to_string(total)};
        if (total >= target) {
            status.outcome = (turns - 1) % 2 == computer ? Outcome::lost : Outcome::won;
        }
        return status;
    }

    std::string describe() const override { return std::to_string(total); }
};

struct Keys : IInputHandler<Race> {
    bool doubled = false;

    Response handle(const Race& /*race*/, const Event& event) override {
        if (event.kind == EventKind::control_used) {
            doubled = event.on;
            return Response::redraw();
        }
        return event.is_key(key::space) ? Response::play(doubled ? "2" : "1") : Response::ignore();
    }

    InputState state(const Race& race) const override {
        return {.sentence = "Total " + race.describe(),
                .controls = {{"double", "Double", true, doubled, true}}};
    }
};

struct Bar : IRenderer<Race, Keys> {
    Point extent(const Race& /*race*/, View /*view*/) const override { return {4, 1}; }

    void draw(Canvas& canvas, const Scene& scene) const override {
        canvas.rectangle({0, 0, 4.0 * scene.model.total / scene.model.target, 1})
            .fill(canvas.colour(Role::piece));
    }
};

class RaceGame : public IPuzzleGame<Race, Bar, Keys>,
                 public IHint<Race>,
                 public ISolve<Race>,
                 public IAnalysis<Race>,
                 public IEvaluation<Race>,
                 public IComputerPlayer<Race>,
                 public IQuestions,
                 public IOpenFiles,
                 public IActions<Race>,
                 public IExports<Race>,
                 public ICommands {
public:
    GameInfo describe() const override {
        return {.id = "test.race",
                .name = "Race",
                .version = "0.1",
                .options = {{.kind = OptionKind::range,
                             .id = "target",
                             .label = "Target",
                             .default_value = "10",
                             .minimum = 1,
                             .maximum = 1'000'000},
                            {.kind = OptionKind::text, .id = "motto", .label = "Motto"}},
                .presets = {{"Short", {{"target", "10"}}}},
                .rules_version = 2};
    }

    Start create(const Options& options, std::uint64_t /*seed*/,
                 const Monitor& monitor) const override {
        const std::string motto = options.text("motto");
        if (motto == "rude") {
            throw Rejected("Be polite.", "motto");
        }
        if (motto == "offline") {
            throw Unavailable("The service is down.");
        }
        while (motto == "slow") {
            monitor.report(std::nullopt, "Dawdling");
            monitor.throw_if_cancelled();
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        Start start{.position = options.text("target")};
        if (!motto.empty()) {
            start.assets = {{"motto", motto}};
        }
        return start;
    }

    Race make_model(const Start& start) const override {
        const auto fields = split(start.position, ":");
        Race race;
        race.target = parse_integer(fields.front()).value_or(0);
        race.computer = fields.size() > 1 ? parse_integer(fields.back()).value_or(-1) : -1;
        if (race.target <= 0) {
            throw Rejected("The target must be positive.");
        }
        if (is_stricter && race.target > 100) {
            throw Rejected("The target is too far.");
        }
        return race;
    }

    Step hint(const Race& race, const Monitor& /*monitor*/) const override {
        return {.move = "1", .sentence = "Add 1 to " + race.describe(), .overlay = "hint"};
    }

    void solve(const Race& race, const StepSink& yield, const Monitor& /*monitor*/) const override {
        for (int total = race.total; total < race.target; ++total) {
            yield({.move = "1", .sentence = "From " + std::to_string(total)});
        }
    }

    void analyse(const Race& race, const StepSink& yield,
                 const Monitor& /*monitor*/) const override {
        yield({.sentence = "Looking"});
        yield({.sentence = "At " + race.describe(), .overlay = "analysis"});
    }

    EvaluationInfo evaluation_info() const override { return {.contest = true}; }

    /// Whoever leaves a multiple of three wins. It proves nothing further than 100 from the target.
    Evaluation evaluate(const Race& race, std::string_view /*played*/,
                        const Monitor& monitor) const override {
        while (race.target == 77 && race.total == 1) {
            monitor.throw_if_cancelled();
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        const int rest = std::max(race.target - race.total, 0);
        if (rest > 100) {
            return {.summary = "Too far to see"};
        }
        const bool first_wins = (rest % 3 != 0) == (race.turns % 2 == 0);
        return {.prospect = first_wins ? Outcome::won : Outcome::lost,
                .value = first_wins ? 1 : -1,
                .exact = true,
                .summary = first_wins ? "The first wins" : "The second wins",
                .best = {.move = rest == 0 ? "" : std::to_string(std::max(rest % 3, 1))}};
    }

    std::vector<int> computer_seats(const Race& race) const override {
        return race.computer < 0 ? std::vector<int>{} : std::vector{race.computer};
    }

    Step choose(const Race& /*race*/, std::uint64_t /*seed*/,
                const Monitor& /*monitor*/) const override {
        return {.move = "2"};
    }

    Questions questions() const override { return {"A race needs a motto.", {"motto"}}; }

    std::vector<std::string> file_endings() const override { return {"race"}; }

    std::optional<Start> open(std::string_view /*name*/, std::string_view bytes,
                              std::uint64_t /*seed*/, const Monitor& /*monitor*/) const override {
        if (!bytes.starts_with("race to ")) {
            return std::nullopt;
        }
        return Start{.position = std::string(trim(bytes.substr(8))), .moves = {"2"}};
    }

    std::vector<Task> actions() const override {
        return {{.id = "leap", .label = is_stricter ? "Hop" : "Leap", .button = true},
                {.id = "rest", .label = "Rest"}};
    }

    ActionResult act(const Race& race, const Request& request,
                     const Monitor& /*monitor*/) const override {
        if (request.task == "leap") {
            return Step{.move = "2", .sentence = "Leapt."};
        }
        return Start{.position = std::to_string(race.target - race.total)};
    }

    std::vector<Task> exports() const override { return {{.id = "race", .label = "Race file"}}; }

    std::string export_file(const Race& race, const Request& /*request*/,
                            const Monitor& /*monitor*/) const override {
        return "race to " + std::to_string(race.target);
    }

    std::vector<Task> commands() const override {
        return {{.id = "echo",
                 .label = "Prints what it is given.",
                 .options = {{.kind = OptionKind::flag, .id = "loud"}},
                 .seeded = true,
                 .operand_name = "WORD",
                 .fewest_operands = 1,
                 .most_operands = 2}};
    }

    ExitStatus run(const Request& request, const Monitor& /*monitor*/) const override {
        std::cout << request.operands.back() << (request.options.flag("loud") ? "! " : " ")
                  << request.seed << '\n';
        return request.operands.back() == "no" ? ExitStatus::negative : ExitStatus::success;
    }
};

} // namespace

PUZZLEBOX_EXPORT(RaceGame)
