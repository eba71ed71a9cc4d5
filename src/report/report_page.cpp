#include "report/page.hpp"
#include "report/report.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

/// For each move: both mean totals, over the games that are that long, and their number.
std::vector<std::string> mean_totals(std::span<const ReportGame> games) {
    struct Sum {
        double games = 0;
        PerColor<double> liberties{};
    };
    std::vector<Sum> sums;
    for (const ReportGame& game : games) {
        sums.resize(std::max(sums.size(), game.totals.size()));
        for (std::size_t move = 0; move < game.totals.size(); ++move) {
            ++sums[move].games;
            for (const Color color : kColors) sums[move].liberties[color] += game.totals[move][color];
        }
    }
    std::vector<std::string> means(sums.size());
    std::ranges::transform(sums, means.begin(), [](const Sum& sum) {
        return fmt::format("[{:.1f},{:.1f},{}]", sum.liberties[Color::black] / sum.games,
                           sum.liberties[Color::white] / sum.games, sum.games);
    });
    return means;
}

}  // namespace

std::string report_page(std::span<const ReportGame> games) {
    std::vector<std::string_view> entries;
    std::string data;
    for (const ReportGame& game : games) {
        entries.emplace_back(game.entry);
        // An element for each game, so that the browser parses only the one that is looked at.
        data.append(R"(<script type="application/json" class="game">)").append(game.data).append("</script>\n");
    }
    const std::string index =
        fmt::format(R"({{"games":[{}],"means":[{}]}})", fmt::join(entries, ",\n"),
                    fmt::join(mean_totals(games.first(games.size() > 1 ? games.size() : 0)), ","));
    return fmt::format(fmt::runtime(kPageHtml), fmt::arg("style", kPageStyle), fmt::arg("script", kPageScript),
                       fmt::arg("index", index), fmt::arg("games", data));
}

}  // namespace sgftally
