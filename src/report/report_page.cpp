#include "report/json.hpp"
#include "report/page.hpp"
#include "report/report.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sgftally {
namespace {

/// For each move: both mean totals, over the games that are that long, and their number.
Json mean_totals(std::span<const ReportGame> games) {
    struct Sum {
        std::size_t games = 0;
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
    Json means = Json::array();
    for (const Sum& sum : sums) {
        const auto mean = [&](Color color) {
            return std::round(10 * sum.liberties[color] / static_cast<double>(sum.games)) / 10;
        };
        means.push_back(Json::array({mean(Color::black), mean(Color::white), sum.games}));
    }
    return means;
}

}  // namespace

std::string report_page(std::span<const ReportGame> games) {
    Json entries = Json::array();
    std::string data;
    for (const ReportGame& game : games) {
        entries.push_back(Json::parse(game.entry));
        // An element for each game, so that the browser parses only the one that is looked at.
        data.append(R"(<script type="application/json" class="game">)").append(game.data).append("</script>\n");
    }
    const std::string index = for_script_element(
        {{"games", std::move(entries)}, {"means", mean_totals(games.first(games.size() > 1 ? games.size() : 0))}});
    return fmt::format(fmt::runtime(kPageHtml), fmt::arg("style", kPageStyle), fmt::arg("script", kPageScript),
                       fmt::arg("index", index), fmt::arg("games", data));
}

}  // namespace sgftally
