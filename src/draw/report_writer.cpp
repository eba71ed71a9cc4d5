#include "draw/report_writer.hpp"

#include "draw/page.hpp"
#include "draw/report_data.hpp"
#include "text/display.hpp"

#include <fmt/ranges.h>

namespace sgftally {

void ReportWriter::write(const Game& game, Output& /*out*/) {
    if (++games_ > kMostGames) {
        throw Error(code::kLimit,
                    fmt::format("the limit is {} games in one report; name fewer files, or use --game or --output-dir",
                                with_commas(kMostGames)));
    }
    // An element for each game, so that the browser parses only the one that is looked at.
    data_.append(R"(<script type="application/json" class="game">)");
    const std::vector<Step> steps = append_game_data(data_, game, kernel_);
    data_.append("</script>\n");
    entries_.append(games_ > 1 ? ",\n" : "");
    append_game_entry(entries_, game, steps);

    sums_.resize(std::max(sums_.size(), steps.size()));
    for (std::size_t move = 0; move < steps.size(); ++move) {
        ++sums_[move].games;
        for (const Color color : kColors) sums_[move].liberties[color] += steps[move].liberties[color];
    }
}

void ReportWriter::finish(Output& out) {
    if (games_ == 0 || games_ > kMostGames) return;
    std::vector<std::string> means;
    for (const auto& [games, liberties] : std::span(sums_).first(games_ > 1 ? sums_.size() : 0)) {
        const auto count = static_cast<double>(games);
        means.push_back(
            fmt::format("[{:.1f},{:.1f},{}]", liberties[Color::black] / count, liberties[Color::white] / count, games));
    }
    const std::string index = fmt::format(R"({{"games":[{}],"means":[{}]}})", entries_.view(), fmt::join(means, ","));
    out.bytes().append(fmt::format(fmt::runtime(kPageHtml), fmt::arg("style", kPageStyle),
                                   fmt::arg("script", kPageScript), fmt::arg("index", index),
                                   fmt::arg("games", data_.view())));
}

}  // namespace sgftally
