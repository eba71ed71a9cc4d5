#include "commands/counting.hpp"
#include "commands/drawing.hpp"
#include "draw/board.hpp"
#include "draw/printed_game.hpp"
#include "read/markup.hpp"

#include <fmt/ranges.h>

namespace sgftally::commands::show {

/// The last position of the scope; or its moves, as a numbered figure.
BoardContent content_of(const Game& game, ReplayOptions replay, bool is_figure) {
    const Record& record = game.record;
    MoveRange& moves = replay.scope.moves;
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
    if (content.step.move.exists() && row.best_point == content.step.move.point) {
        content.remarks.emplace_back("This move was the engine's own choice.");
        return;
    }
    if (row.points_lost)
        content.remarks.push_back(*row.points_lost > 0 ? fmt::format("This move lost {:.1f} points.", *row.points_lost)
                                                       : "This move lost nothing.");
    if (!row.best_point) {
        content.remarks.emplace_back("The record does not say what an engine would have played.");
        return;
    }
    content.remarks.push_back(fmt::format("The engine's choice was {}.", game.point_name(*row.best_point)));
    if (row.best_point != kPass) content.markup = {{*row.best_point, Markup::circle}};
}

/// "komi 6.5, handicap 2"
std::string terms_in_words(GameInfo& info) {
    std::vector<std::string> parts;
    if (const std::optional<double> komi = info.komi()) parts.push_back(fmt::format("komi {}", *komi));
    if (info.handicap() > 1) parts.push_back(fmt::format("handicap {}", info.handicap()));
    return fmt::to_string(fmt::join(parts, ", "));
}

/// The game, or the moves of --move, as figures of so many moves each.
std::string draw_figures(const Request& request, CurrentGame& game, std::uint64_t moves_each) {
    constexpr std::uint64_t kMostFigures = 1000;
    const MoveRange wanted = request.options.moves.value_or(MoveRange{});
    const std::uint64_t last = std::min<std::uint64_t>(wanted.last, game.moves());
    std::vector<BoardContent> figures;
    PointSet drawn;
    ReplayOptions replay = request.replay;
    for (std::uint64_t first = std::max<std::uint64_t>(wanted.first, 1); figures.empty() || first <= last;
         first += std::min(moves_each, last)) {
        if (figures.size() == kMostFigures)
            throw Error(code::kLimit,
                        say("too-many-figures", "the limit is 1,000 figures; give --figures a larger number"));
        replay.scope.moves = {first, std::min(first - 1 + std::min(moves_each, last), last)};
        figures.push_back(content_of(game, replay, true));
        drawn |= figures.back().drawn_points();
    }
    if (request.format == "html") {
        const BoardView view{require_region(request.options.region, game.record.size, drawn),
                             request.options.coords.value_or(Coords::go), Marks::none};
        return game_as_html(heading_of(game), terms_in_words(game.info()), figures, view);
    }
    std::string text;
    for (const BoardContent& figure : figures) text += (text.empty() ? "" : "\n") + draw_board(request, game, figure);
    return text;
}

void prepare_figures(const Request& request) {
    const Options& options = request.options;
    if (!options.figures) {
        if (request.format == "html")
            throw UsageError("show does not write .html files without --figures; report does");
        return;
    }
    if (request.format == "svg")
        throw UsageError("--figures draws several boards, as text or into an .html file; --move A-B draws one as SVG");
    if (options.marks || options.explain || (options.moves && options.moves->is_single()))
        throw UsageError("--figures does not go with --marks, --explain or a single --move");
}

void prepare(Request& request) {
    Options& options = request.options;
    if (options.figures && options.output_dir && !options.format && !options.ascii) options.format = "html";
    const bool counts = options.marks == Marks::territory;
    if (options.counting.is_given() && !counts)
        throw UsageError("--dead, --rules and --komi are for --marks territory");
    if ((counts || options.marks == Marks::best) && options.moves && !options.moves->is_single())
        throw UsageError("--marks territory and best are for one position, and --move names several");
    prepare_picture(request);
    prepare_figures(request);
    request.needs |= needs::kProperties;
}

Work work(const Request& request, Sink& sink) {
    return draw_first_game(request, sink, [&request](CurrentGame& game) {
        if (request.options.figures) return draw_figures(request, game, *request.options.figures);
        BoardContent content = content_of(game, request.replay, !request.replay.scope.moves.is_single());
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
    .formats = "text|svg|html",
    .examples = {{{"sgftally show --explain judge.txt", "why the answer is what it is"},
                  {"sgftally show -m 120 --marks counts game.sgf", "each chain's liberties after move 120"},
                  {"sgftally show --figures 50 game.sgf -o game.html", "the whole game, to print"}}},
    .options = takes::kFormat | takes::kFilters | takes::kOneVariation | takes::kCoords | takes::kRegion |
               takes::kAscii | takes::kCounting | takes::kOfShow | takes::kEvaluate | takes::kVisits,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::show
