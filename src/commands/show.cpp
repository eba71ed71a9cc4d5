#include "commands/counting.hpp"
#include "commands/drawing.hpp"
#include "draw/board.hpp"
#include "read/markup.hpp"

namespace sgftally::commands::show {

/// A scope of several moves makes a numbered figure.
BoardContent content_of(const Game& game, ReplayOptions replay) {
    const Record& record = game.record;
    MoveRange& moves = replay.scope.moves;
    const bool is_figure = !moves.is_single();
    if (is_figure) moves.first = std::max<std::uint64_t>(moves.first, 1) - 1;
    const auto& line = record.lines[static_cast<std::size_t>(replay.scope.variation)];
    const std::uint64_t last = std::min<std::uint64_t>(moves.in(line).last, line.moves);
    BoardContent content;
    const auto on_turn = [&](const Turn& turn) {
        if (content.figure) {
            content.figure->add(turn.move, turn.step.move);
            Position& stones = content.figure->stones;
            // Setup may have brought stones since the last move.
            for (const Color color : kColors) {
                if (!turn.follows_last)
                    stones.stones[color] |= turn.board.position().stones[color].without(stones.all_stones());
            }
        } else if (is_figure && turn.move < last) {
            content.figure = {turn.board.position()};
        }
        if (turn.move == last) static_cast<PositionAtMove&>(content) = {turn.board.position(), turn.move, turn.step};
    };
    Replayer(replay).replay(game, {.on_turn = on_turn});
    content.markup = markup_of(record, content.step.node);
    if (content.markup.empty() && content.move == 0) content.markup = markup_of(record, 0);
    for (const MarkedPoint& marked : content.markup) warn_if_garbled(game, marked.label);
    return content;
}

/// Marks what the engine would have played, and says what the move lost.
void add_review(CurrentGame& game, BoardContent& content) {
    const Evaluation row = game.evaluation(content.step);
    content.markup.clear();
    if (row.points_lost) content.remarks.push_back(fmt::format("This move lost {:.1f} points.", *row.points_lost));
    if (!row.best_point) {
        content.remarks.emplace_back("The record does not say what an engine would have played.");
        return;
    }
    content.remarks.push_back(fmt::format("The engine's choice was {}.", game.point_name(*row.best_point)));
    if (row.best_point != kPass) content.markup = {{*row.best_point, Markup::circle}};
}

void prepare(Request& request) {
    const Options& options = request.options;
    const bool counts = options.marks == Marks::territory;
    if (options.counting.is_given() && !counts)
        throw UsageError("--dead, --rules and --komi are for --marks territory");
    if ((counts || options.marks == Marks::best) && options.moves && !options.moves->is_single())
        throw UsageError("--marks territory and best are for one position, and --move names several");
    prepare_picture(request);
    request.needs |= needs::kProperties;
}

Work work(const Request& request, Sink& sink) {
    return draw_first_game(request, sink, [&request](CurrentGame& game) {
        BoardContent content = content_of(game, request.replay);
        if (request.options.marks == Marks::territory)
            content.score = count_for_picture(game, content, request.options.counting);
        if (request.options.marks == Marks::best) add_review(game, content);
        return draw_board(request, game, content);
    });
}

extern const Command kCommand{
    .name = "show",
    .arguments = "[INPUT]",
    .summary = "the board with its liberties, in the terminal or as SVG",
    .description =
        "Draws one position with each colour's liberties and the chains in atari: the last of the first "
        "game, unless --move or --game says otherwise. A range of moves gives a numbered figure, as in a book.",
    .formats = "text|svg",
    .examples = {{{"sgftally show --explain judge.txt", "why the answer is what it is"},
                  {"sgftally show -m 120 --marks counts game.sgf", "each chain's liberties after move 120"},
                  {"sgftally show -m 1-50 --mono game.sgf -o figure.svg", "a numbered figure for a handout"}}},
    .options = takes::kFormat | takes::kFilters | takes::kOneVariation | takes::kCoords | takes::kRegion |
               takes::kAscii | takes::kCounting | takes::kOfShow | takes::kEvaluate | takes::kVisits,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::show
