#include "report/report.hpp"
#include "commands/output_format.hpp"
#include "text/wording.hpp"

namespace sgftally::commands::report {

/// Roughly what one game adds to the page.
constexpr std::size_t kUsualGameBytes = 16384;

void prepare(Request& request) {
    if (!request.options.output && !request.options.output_dir)
        throw UsageError("report needs --output FILE.html, or --output-dir");
    prepare_games(request, chosen_format(request, "html").value_or("html"));
    request.needs |= needs::kProperties | needs::kSearch;
}

Work work(const Request& request, Sink& sink) {
    struct SoFar {
        std::vector<ReportGame> games;
        std::atomic<bool> has_too_many = false;  ///< the rest are then only counted, and replayed for their warnings
    };
    const auto so_far = std::make_shared<SoFar>();
    const auto add = [&request, so_far](const ReportGame& game) {
        if (so_far->games.size() <= kMostGamesInReport) {
            so_far->games.push_back(game);
        } else {
            so_far->has_too_many = request.split == Request::Split::none;
        }
    };
    const auto on_game = [&request, so_far, add](CurrentGame& game, Output& out) {
        const Kernel* const kernel = request.replay.kernel;
        warn_if_garbled(game, game.record.text);
        const bool is_shown = !so_far->has_too_many;
        if (!is_shown) Replayer({{.variation = Scope::kAllVariations}, kernel}).replay(game, {});
        out.in_order(std::bind_front(add, is_shown ? report_game(game, game.evaluations(), {kernel}) : ReportGame{}),
                     kUsualGameBytes);
        return true;
    };
    const auto on_end = [&sink, so_far](const Counts& counts) {
        const std::vector<ReportGame> all = std::exchange(so_far->games, {});
        if (all.size() <= kMostGamesInReport) return sink.write(report_page(all));
        throw Error(code::kLimit,
                    say("too-many-for-report",
                        "the limit is {} games in one report, and there are {}; select fewer, or use --output-dir",
                        with_commas(kMostGamesInReport), with_commas(counts.kept)));
    };
    return {.on_game = on_game, .on_end = on_end};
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
    .options = takes::kFilters | takes::kEvaluate | takes::kVisits,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::report
