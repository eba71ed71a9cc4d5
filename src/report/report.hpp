// One HTML file that needs no network, and the frames that its page steps through. web/viewer/game.js describes the
// data.
#pragma once

#include "go/kernel.hpp"
#include "problems/problem.hpp"
#include "read/evaluation.hpp"
#include "replay/replayer.hpp"
#include "score/score.hpp"
#include "text/sentence.hpp"
#include "text/utf8.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

namespace sgftally {

using Json = nlohmann::json;

/// A record's text, in which control characters show as their pictures.
inline Json json_text(std::string_view text) { return printable(text, "\n\t"); }

/// Its English `text`, its `id`, which may be empty, and its `values`: strings, or such objects where they are words.
Json sentence_json(const Sentence& sentence);

/// Without a `<`, so that no text can end the script element that it stands in.
inline std::string for_script_element(const Json& value) {
    return boost::replace_all_copy(value.dump(), "<", "\\u003c");
}

/// A frame is a move, or a node without one that has something to show. The tables have rows for the moves alone.
struct FrameTree {
    Json lines = Json::array();  ///< each with its own frames and ataris
    PointSet used_points{};      ///< that have a stone or a mark in any frame
    Position start{};            ///< row 0 of the main line
    Position end{};              ///< its last row
    std::vector<Step> main_line{};
};

/// Replays all the lines of a game, which also draws their warnings.
FrameTree frames_of(const Game& game, const Kernel* kernel);

/// Each point's two SGF letters, in reading order.
std::string letters_of(const PointSet& points);

/// The count at the end of the main line, whose last row is `last`; or null, if the game has none.
Json score_json(const Game& game, const Position& end, const Step& last);

/// A row for each of the main line's; or null, if it has no evaluation. A mistake's row ends with its size.
Json evaluations_json(Evaluations& evaluations, std::span<const Step> steps);

/// A capture, a rescue or a race that a game offered.
Json chance_json(const Problem& problem);

/// Guesses whether a record is a problem, since no property says so.
bool is_problem(const Game& game, const Kernel* kernel);

/// One game's share of a report.
struct ReportGame {
    std::string entry;  ///< in the list of games, as JSON
    std::string data;   ///< all its lines, as JSON
};

struct ReportOptions {
    const Kernel* kernel = nullptr;
    std::optional<Coords> sum{};  ///< the totals of the start are explained in this notation
    bool is_quick = false;        ///< leaves out what may need the network: the count and the missed chances
};

/// The record must have all its properties.
ReportGame report_game(const Game& game, Evaluations& evaluations, const ReportOptions& options);

/// A game's entry alone, for which the game information is enough. Its warnings so far are counted.
std::string list_entry(const Game& game, std::span<const Step> main_line);

/// A browser is slow to open a page with more.
inline constexpr std::size_t kMostGamesInReport = 1000;

/// The page opens on the `summary`, which is HTML, if there is one.
std::string report_page(std::span<const ReportGame> games, std::string_view summary = {});

}  // namespace sgftally
