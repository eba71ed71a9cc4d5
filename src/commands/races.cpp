#include "tactics/races.hpp"
#include "commands/tables.hpp"

namespace sgftally::commands::races {

/// One race. Who wins it is read only if a column asks.
struct RaceRow : GameRows {
    const Race& race;
    FightSolver& solver;
    const Effort& effort;
    mutable PerColor<std::optional<RaceAnswer>> answers{};

    [[nodiscard]] const RaceAnswer& answer(Color first) const {
        std::optional<RaceAnswer>& known = answers[first];
        if (!known) known = solver.read_race(race.position, race.points(), first, effort);
        return *known;
    }

    [[nodiscard]] bool is_known(Color first) const { return answer(first).winner != RaceAnswer::Winner::unknown; }

    [[nodiscard]] Word winner(Color first) const {
        static const Dictionary words{"B", "W", "neither", "ko"};
        return only_if(is_known(first), word_for(answer(first).winner, words));
    }

    [[nodiscard]] Word play(Color first) const { return only_if(is_known(first), game.point(answer(first).point)); }
};

/// The stones that --at names, by their colours.
PerColor<Point> pair_in(const Position& position, std::span<const TypedPoint> typed) {
    const Point one = require_stone(typed.front(), position, "at");
    const Point other = require_stone(typed.back(), position, "at");
    if (position.at(one) != position.at(other))
        return position.at(one) == Color::black ? PerColor<Point>{{one, other}} : PerColor<Point>{{other, one}};
    throw Error(code::kBadSelection,
                say("stones-of-one-color", "--at must name a stone of each colour, and both {} and {} are {}'s",
                    typed.front().name(), typed.back().name(), say_color(position.at(one))));
}

class Source {
public:
    explicit Source(const Request& request)
        : options_(request.options),
          replayer_({{.variation = request.replay.scope.variation}, request.replay.kernel}) {}

    void operator()(CurrentGame& game, const Consume& consume) {
        const bool is_one_position = options_.moves || !options_.at.empty();
        const MoveRange wanted = options_.moves.value_or(MoveRange::last_move());
        if (!options_.at.empty()) require_scope(game, {wanted, game.line()});
        warn_if_past_the_end(game, wanted, game.line());
        RaceTracker tracker;
        const auto on_turn = [&](const Turn& turn) {
            tracker.follow(turn);
            if (!is_one_position) return tracker.find_new(turn, solver_);
            if (!wanted.in(game.record.lines[turn.line]).contains(turn.move)) return;
            if (options_.at.empty()) return tracker.find_all(turn, solver_);
            tracker.races.emplace_back(turn.board.position(), turn.move, pair_in(turn.board.position(), options_.at));
        };
        replayer_.replay(game, {.on_turn = on_turn});
        for (const Race& race : tracker.races) {
            consume(RaceRow{
                {{1}, game}, race, solver_, is_one_position ? FightSolver::kForRace : FightSolver::kForRaceInGame});
        }
    }

private:
    const Options& options_;
    Replayer replayer_;
    FightSolver solver_;
};

using enum Color;
using namespace needs;
using Races = const RaceRow&;

// clang-format off
constexpr std::array kColumns{
    column("move", kNothing, "the move that starts the race, or that of --move",
             [](Races r) { return count(r.race.move); }),
    column("black_point", kNothing, "the black chain's first stone in reading order",
             [](Races r) { return r.game.point(r.race.points()[black]); }),
    column("white_point", kNothing, "the same for White",
             [](Races r) { return r.game.point(r.race.points()[white]); }),
    column("black_stones", kNothing, "the stones of the black chain",
             [](Races r) { return count(r.race.chains[black].count()); }),
    column("white_stones", kNothing, "the same for White",
             [](Races r) { return count(r.race.chains[white].count()); }),
    column("black_outside", kNothing, "its liberties that are neither shared nor in an eye",
             [](Races r) { return count(r.race.outside[black].count()); }),
    column("white_outside", kNothing, "the same for White",
             [](Races r) { return count(r.race.outside[white].count()); }),
    column("shared", kNothing, "the liberties of both chains",
             [](Races r) { return count(r.race.shared.count()); }),
    column("black_eye", kNothing, "the black chain's liberties in an eye",
             [](Races r) { return count(r.race.eye[black].count()); }),
    column("white_eye", kNothing, "the same for White",
             [](Races r) { return count(r.race.eye[white].count()); }),
    column("black_first", kNothing, "with Black to move, who takes the other: B, W, neither or ko",
             [](Races r) { return r.winner(black); }),
    column("white_first", kNothing, "the same for White",
             [](Races r) { return r.winner(white); }),
    column("black_play", kNothing, "Black's move for that; pass if none is needed or none helps",
             [](Races r) { return r.play(black); }),
    column("white_play", kNothing, "the same for White",
             [](Races r) { return r.play(white); }),
    column("taken", kNothing, "the colour that left the board first in the game",
             [](Races r) { return color_word(r.race.taken); }),
    column("end_move", kNothing, "the move that took it",
             [](Races r) { return count_if(r.race.taken != none, r.race.end_move); }),
};
// clang-format on

const Table kTable{
    "races", "file,game,move,black_point,white_point,black_stones,white_stones,black_first,white_first,taken,end_move",
    join_columns({origin_columns(), line_columns(), kColumns, info_columns(), summary_columns(), player_columns()})};

void prepare(Request& request) {
    if (!request.options.at.empty() && request.options.at.size() != 2)
        throw UsageError("--at takes two stones here, one of each colour, as in A11,A10");
    prepare_table(request);
    request.needs |= needs::kSearch;
}

extern const Command kCommand{
    .name = "races",
    .summary = "one row a capturing race",
    .description =
        "Finds the pairs of a black and a white chain of which neither can get away or make two eyes, except by taking "
        "the other. It counts their liberties, and reads who wins. Where it does not know, the cell is empty.",
    .formats = "csv|tsv|jsonl|table",
    .examples = {{{"sgftally races -f table game.sgf", "each race, at the move that starts it"},
                  {R"(sgftally races -w "black_first = 'B' and white_first = 'W'" games/)",
                   "those that the next move decides"},
                  {"sgftally races --at A11,A10 -m 120 -c +black_play,white_play game.sgf", "one pair of chains"}}},
    .options = takes::kTable | takes::kFilters | takes::kOneVariation | takes::kOneMove | takes::kCoords | takes::kAt,
    .table = &kTable,
    .prepare = prepare,
    .work = table_from<Source>,
};

}  // namespace sgftally::commands::races
