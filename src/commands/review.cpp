#include "commands/drawing.hpp"
#include "commands/items.hpp"
#include "commands/reviewing.hpp"
#include "commands/table_writer.hpp"
#include "draw/review_summary.hpp"
#include "report/report.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace sgftally::commands::review {

/// What both sides of a game share. It is made when it is first wanted.
struct SharedParts {
    std::string opening{};  ///< for a terminal: the heading and the chart
    std::optional<ReportGame> page{};
};

struct SideRow : GameRows {
    Color color = Color::none;
    const SideReview& review;
    const std::shared_ptr<SharedParts>& shared;
};

void source(CurrentGame& game, const Consume& consume) {
    const auto shared = std::make_shared<SharedParts>();
    for (const Color color : kColors) {
        if (is_wanted_side(game, color)) consume(SideRow{{{1}, game}, color, review_side(game, color), shared});
    }
}

Decimal mean_of(const Losses& losses) { return as_points(losses.mean()); }
Count move_if_any(std::optional<std::uint32_t> move) { return count_if(move.has_value(), move.value_or(0)); }

using namespace needs;
using Sides = const SideRow&;

// clang-format off
constexpr std::array kColumns{
    column("color", kNothing, "the side: B or W",
             [](Sides s) { return color_word(s.color); }),
    column("player", kGameInfo, "that side's name",
             [](Sides s) { warn_if_garbled(s.game, s.game.info().player(s.color)); return s.game.info().player(s.color); }),
    column("mean_loss", kNothing, "the points that it lost a move; empty unless nine moves in ten have a figure",
             [](Sides s) { return mean_of(s.review.losses.total()); }),
    column("opening_loss", kNothing, "the same in the opening",
             [](Sides s) { return mean_of(s.review.losses[Phase::opening]); }),
    column("middle_loss", kNothing, "the same in the middle game",
             [](Sides s) { return mean_of(s.review.losses[Phase::middle]); }),
    column("endgame_loss", kNothing, "the same in the endgame",
             [](Sides s) { return mean_of(s.review.losses[Phase::endgame]); }),
    column("mistakes", kNothing, "its moves that lost three points or more",
             [](Sides s) { return count(s.review.mistakes); }),
    column("worst_move", kNothing, "the move that lost most",
             [](Sides s) { return move_if_any(s.review.worst_move); }),
    column("deciding_move", kNothing, "the loser's mistake after which they were never level again",
             [](Sides s) { return move_if_any(s.review.deciding_move); }),
    column("own", kPlayer, kHelpOfOwn,
             [](Sides s) { return is_players(s.game, s.color); }).only_by_name(),
};
// clang-format on

const Table kTable{
    "review", "file,game,color,player,result,mean_loss,mistakes,worst_move,deciding_move",
    join_columns({origin_columns(), line_columns(), kColumns, info_columns(), summary_columns(), player_columns()})};

/// A row, for an answer in words.
struct Side {
    ReviewedSide told;
    std::shared_ptr<SharedParts> shared;
    Batch cells;
};

std::string engine_of(CurrentGame& game) {
    if (game.evaluations().are_adopted()) return "the built-in network";
    const std::string_view name = game.texts().property(kEngineProperty, 0).value_or("");
    return name.starts_with("sgftally") ? "the built-in network" : printable(name);
}

ReviewedSide tell_side(Sides row, const Request& request) {
    CurrentGame& game = row.game;
    ReviewedSide side{.heading = heading_of(game),
                      .color = row.color,
                      .player = printable(game.info().player(row.color)),
                      .winner = winner_of(game),
                      .losses = row.review.losses,
                      .mistakes = {},
                      .deciding_move = row.review.deciding_move,
                      .engine = engine_of(game)};
    std::vector<Mistake> mistakes = mistakes_in(game, request.replay.kernel);
    std::erase_if(mistakes, [&](const Mistake& mistake) { return mistake.move.color != row.color; });
    std::ranges::stable_sort(mistakes, std::greater{}, &Mistake::points_lost);
    // A kind costs two searches, and only a summary of several games counts them all.
    const bool may_be_summed = !request.screen || !request.options.players.empty();
    for (const Mistake& mistake : mistakes) {
        const bool wants_kind = may_be_summed || side.mistakes.size() < kWorstMovesOfGame;
        side.mistakes.push_back({mistake.number, row.color, std::string(game.point_name(mistake.move.point)),
                                 mistake.best_point ? std::string(game.point_name(*mistake.best_point)) : "",
                                 mistake.points_lost, wants_kind ? mistake.kind() : std::nullopt});
    }
    return side;
}

std::string draw_opening(CurrentGame& game, const Heading& heading, const Screen& screen) {
    Heading names;
    names.title = fmt::format("{}{}{}", heading.title, heading.details.empty() ? "" : ", ", heading.details);
    names.details = fmt::format("{}    {}", heading.player[Color::black], heading.player[Color::white]);
    Curve leads{Color::black};
    for (const Step& step : game.sequence().steps) leads.values.push_back(game.evaluation(step).black_lead);
    return heading_as_text(names, screen) + small_chart_as_text({heading, game.sequence().steps, leads, false}, screen);
}

Side make_side(const Request& request, const GameRows& rows, Row /*row*/) {
    const auto& row = static_cast<Sides>(rows);
    Side side{tell_side(row, request), row.shared, {}};
    if (request.screen) {
        row.shared->opening = draw_opening(row.game, side.told.heading, *request.screen);
        Batch cells;
        fill_batch(request.columns, rows, first_rows(1), cells);
        side.cells = cells;  // only a copy owns its texts
    } else if (!row.shared->page) {
        warn_if_garbled(row.game, row.game.record.text);
        row.shared->page = report_game(row.game, row.game.evaluations(), {request.replay.kernel});
    }
    return side;
}

/// The games of some sides, each once, and what is said of them.
struct Summing {
    Summing(const Request& request, std::span<const Side> sides) {
        std::vector<ReviewedSide> told;
        for (const Side& side : sides) {
            told.push_back(side.told);
            told.back().game = static_cast<std::size_t>(std::ranges::find(games, side.shared) - games.begin());
            if (told.back().game == games.size()) games.push_back(side.shared);
        }
        if (games.size() == 1) paragraphs = summarise_game(told);
        if (games.size() > 1) paragraphs = summarise_games(told, !request.options.players.empty());
    }

    std::vector<std::shared_ptr<SharedParts>> games;
    std::vector<Paragraph> paragraphs;
};

/// One game, or one player's, in words; anything else as the table.
void write_to_terminal(const Request& request, const Screen& screen, std::span<const Side> sides, Sink& sink) {
    const Summing summing(request, sides);
    if (summing.games.size() == 1) sink.write(summing.games.front()->opening);
    if (summing.games.size() == 1 || (!sides.empty() && !request.options.players.empty()))
        return sink.write(summary_as_text(summing.paragraphs, screen));
    TableOutput table(request, sink);
    table.begin();
    for (const Side& side : sides) table.add(side.cells);
    table.end();
}

void write_page(const Request& request, std::span<const Side> sides, Sink& sink) {
    const Summing summing(request, sides);
    if (sides.empty()) return sink.report(program_note("no game was selected, so nothing is written"));
    std::vector<ReportGame> pages;
    for (const auto& game : summing.games) {
        if (pages.size() < kMostGamesInReport) pages.push_back(game->page.value_or(ReportGame{}));
    }
    // The summary is the costly part, and is of all the games even so.
    if (pages.size() < summing.games.size())
        sink.report(program_note(fmt::format("the page sums up {}, and shows only the first {}",
                                             counted(summing.games.size(), "game"), with_commas(pages.size()))));
    sink.write(report_page(pages, summary_as_html(summing.paragraphs)));
}

void prepare(Request& request) {
    const Options& options = request.options;
    const Environment& environment = request.environment;
    prepare_table(request);
    prepare_reviewing(request);
    if (request.format == "html") {
        prepare_items(request);
    } else if (environment.to_terminal && !options.format && !options.columns && !options.excel &&
               request.arrangement.changes_nothing()) {
        request.screen = {environment.in_color, options.ascii, environment.width};
    }
}

Work work(const Request& request, Sink& sink) {
    if (!request.screen && request.format != "html") return table_work(request, source, sink);
    return all_items_work<Side>(request, source, std::bind_front(make_side, std::cref(request)),
                                [&](const std::vector<Side>& sides) {
                                    if (request.screen) {
                                        write_to_terminal(request, *request.screen, sides, sink);
                                    } else {
                                        write_page(request, sides, sink);
                                    }
                                });
}

extern const Command kCommand{
    .name = "review",
    .summary = "where a game was lost, or what a player gets wrong",
    .description =
        "Gives a row for each side of each game, with the points that it lost a move and the move that decided the "
        "game. "
        "At a terminal it answers in words, for one game or for the games of --player. The figures are those of a "
        "stored review, or else the built-in network's estimates.",
    .formats = "csv|tsv|jsonl|table|html",
    .examples = {{{"sgftally review game.sgf", "where it was decided, and the worst moves"},
                  {"sgftally review mine/ --player me", "the phase and the kinds of mistake that cost you most"},
                  {"sgftally review mine/ --player me -o review.html", "the same, with the games to step through"}}},
    .options = takes::kTable | takes::kFilters | takes::kVisits | takes::kAscii,
    .table = &kTable,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::review
