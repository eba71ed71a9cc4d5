#include "report/report.hpp"
#include "commands/command.hpp"

namespace sgftally::commands::report {

constexpr std::size_t kMostGames = 1000;

void prepare(Request& request) {
    if (!request.options.output && !request.options.output_dir)
        throw UsageError("report needs --output FILE.html, or --output-dir");
    prepare_games(request, chosen_format(request, "html").value_or("html"));
    request.needs |= needs::kProperties;
}

void run(const Request& request, Games& games, Sink& sink) {
    std::vector<ReportGame> shown;
    std::atomic<bool> has_too_many = false;  // the rest are then only counted, and replayed for their warnings
    const auto add = [&](const ReportGame& game) {
        if (shown.size() <= kMostGames) return shown.push_back(game);
        has_too_many = request.split == Request::Split::none;
    };
    const auto on_game = [&](const Game& game, Output& out) {
        warn_if_garbled(game, game.record.text);
        if (has_too_many) Replayer({{.variation = Scope::kAllVariations}, request.replay.kernel}).replay(game, {});
        out.in_order(std::bind_front(add, has_too_many ? ReportGame{} : report_game(game, request.replay.kernel)),
                     16384);
        return true;
    };
    const auto on_end = [&](const Counts& counts) {
        const std::vector<ReportGame> all = std::exchange(shown, {});
        if (all.size() <= kMostGames) return sink.write(report_page(all));
        throw Error(
            code::kLimit,
            fmt::format("the limit is {} games in one report, and there are {}; select fewer, or use --output-dir",
                        with_commas(kMostGames), with_commas(counts.kept)));
    };
    games.for_each({.on_game = on_game, .on_end = on_end});
}

extern const Command kCommand{
    .name = "report",
    .arguments = "[INPUT]... -o FILE.html",
    .summary = "a page to step through the games",
    .description =
        "Writes one HTML file that needs no network, with the board, the chart and the table of up to "
        "1,000 games.",
    .examples = {{{"sgftally report game.sgf -o game.html", "one game, with its comments and variations"},
                  {"sgftally report class/ -o class.html", "a list of games, and their mean curve"},
                  {"sgftally report games/ --output-dir pages", "a page for each file"}}},
    .options = takes::kFilters,
    .prepare = prepare,
    .run = run,
};

}  // namespace sgftally::commands::report
