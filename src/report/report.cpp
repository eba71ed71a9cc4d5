#include "report/report.hpp"

#include "draw/pictures.hpp"
#include "report/page.hpp"
#include "write/table_encoder.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

/// The game information of the line that `info` is turned to, with at most `most_bytes` of each value.
Json info_json(GameInfo& info, std::size_t most_bytes = std::string_view::npos) {
    const auto text = [&](std::string_view value) { return json_text(value.substr(0, most_bytes)); };
    const Date& date = info.date();
    return {{"black", text(info.player(Color::black))},
            {"white", text(info.player(Color::white))},
            {"blackRank", text(info.rank(Color::black))},
            {"whiteRank", text(info.rank(Color::white))},
            {"event", text(info.event())},
            {"date", date.day.empty() && date.year ? fmt::to_string(*date.year) : date.day},
            {"result", text(info.result())}};
}

/// Returns each game information that differs from the main line's, once, and gives its lines its index.
Json number_infos(GameInfo& info, Json& lines) {
    // Any number of lines may share one value, so the work for each line has to be bounded.
    constexpr std::size_t kMostBytes = 300;
    const Json main = info_json(info, kMostBytes);
    Json infos = Json::array();
    std::map<std::string, std::size_t> numbers;
    for (std::uint32_t line = 1; line < lines.size(); ++line) {
        info.set_line(line);
        Json own = info_json(info, kMostBytes);
        if (own == main) continue;
        const auto [entry, is_new] = numbers.try_emplace(own.dump(), infos.size());
        if (is_new) infos.push_back(std::move(own));
        lines[line]["info"] = entry->second;
    }
    return infos;
}

/// The line whose own nodes have the move that stands at this place in the text.
std::optional<std::size_t> line_with_move_at(const Record& record, std::optional<std::size_t> offset) {
    const auto node =
        std::ranges::find_if(record.nodes, [&](const Node& one) { return one.move.exists() && one.offset == offset; });
    if (node == record.nodes.end()) return std::nullopt;
    const auto index = static_cast<std::uint32_t>(node - record.nodes.begin());
    return std::ranges::upper_bound(record.lines, index, {}, &Line::end) - record.lines.begin();
}

Json warnings_json(const Game& game) {
    Json warnings = Json::array();
    for (const Finding& finding : game.findings.sorted()) {
        if (finding.code.severity == Severity::note) continue;
        Json warning{{"code", finding.code.name}, {"text", json_text(finding.text)}};
        if (finding.where.move) {
            warning["move"] = *finding.where.move;
            warning["variation"] = line_with_move_at(game.record, finding.where.offset).value_or(0);
        }
        warnings.push_back(std::move(warning));
    }
    return warnings;
}

/// No property says so. A problem starts from a position and is soon over. That position is more than handicap
/// stones or the four corner stones of old Chinese games, unless all happens in one part of the board.
bool is_problem(const Record& record, const Position& start, Region region) {
    constexpr std::uint32_t kMostMoves = 60;
    const int black = start.stones[Color::black].count();
    const int white = start.stones[Color::white].count();
    if (black + white == 0 || record.lines.front().moves > kMostMoves) return false;
    return region.size() != record.size || (white > 0 && black + white > 4);
}

Json board_json(Size size) {
    Json columns = Json::array();
    for (int col = 0; col < size.width; ++col) columns.push_back(column_name(col));
    return {{"columns", std::move(columns)}, {"height", size.height}, {"stars", letters_of(star_points(size))}};
}

std::string csv_cell(std::string_view text) {
    std::string cell;
    append_text_cell(cell, text, {}, {});
    return cell;
}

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

ReportGame report_game(const Game& game, const Kernel* kernel) {
    const Record& record = game.record;
    ReportGame result;
    FrameTree tree = frames_of(game, kernel);
    for (const Step& step : tree.main_line) result.totals.push_back(step.liberties);

    GameInfo info;
    info.reset(record);
    NodeTexts texts;
    texts.reset(record);
    Json entry = info_json(info);
    entry.update({{"file", json_text(game.file)},
                  {"game", game.number},
                  {"name", json_text(texts.property("GN", 0).value_or(""))},
                  {"moves", result.totals.size() - 1},
                  {"blackTotal", result.totals.back()[Color::black]},
                  {"whiteTotal", result.totals.back()[Color::white]},
                  {"warnings", game.findings.count(Severity::warning)}});
    result.entry = for_script_element(entry);

    Json data = board_json(record.size);
    data["csvFile"] = json_text(csv_cell(game.file));
    data["warnings"] = warnings_json(game);
    data["isCutOff"] = record.is_cut_off;
    data["infos"] = number_infos(info, tree.lines);
    data["lines"] = std::move(tree.lines);
    const Region region = region_around(tree.used_points, record.size);
    if (game.format == "judge") {
        data["judgeSum"] = fmt::to_string(fmt::join(explain_totals(tree.start, Coords::judge), "\n"));
    } else if (is_problem(record, tree.start, region)) {
        data["problem"] = {{"left", region.top_left.col},
                           {"top", region.top_left.row},
                           {"right", region.bottom_right.col},
                           {"bottom", region.bottom_right.row}};
    }
    result.data = for_script_element(data);
    return result;
}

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
