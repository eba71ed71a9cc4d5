// One HTML file that needs no network. page/game.js describes the data in it.
#pragma once

#include "analysis/replayer.hpp"

namespace sgftally {

/// One game's share of a report.
struct ReportGame {
    std::string entry;                            ///< in the list of games, as JSON
    std::string data;                             ///< all its lines, as JSON
    std::vector<PerColor<std::uint16_t>> totals;  ///< of the main line's rows
};

/// The record must have all its properties.
ReportGame report_game(const Game& game, const Kernel* kernel);

std::string report_page(std::span<const ReportGame> games);

}  // namespace sgftally
