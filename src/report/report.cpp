#include "report/report.hpp"

#include "draw/diagram.hpp"
#include "draw/explanations.hpp"
#include "network/built_in.hpp"
#include "problems/mistake.hpp"
#include "problems/problems.hpp"
#include "read/evaluation.hpp"
#include "read/node_texts.hpp"
#include "read/sgf_values.hpp"
#include "read/terms.hpp"
#include "report/page.hpp"
#include "score/marks.hpp"
#include "text/ascii.hpp"
#include "write/moves_csv.hpp"
#include "write/table_encoder.hpp"

namespace sgftally {
namespace {

/// Visits the key and the text of each piece of game information, for the current line of `info`.
void for_each_info(GameInfo& info, const std::function<void(std::string_view, std::string_view)>& visit) {
    const Date& date = info.date();
    visit("black", info.player(Color::black));
    visit("white", info.player(Color::white));
    visit("blackRank", info.rank(Color::black));
    visit("whiteRank", info.rank(Color::white));
    visit("event", info.event());
    visit("date", date.day.empty() && date.year ? fmt::to_string(*date.year) : date.day);
    visit("result", info.result() == "?" ? "" : info.result());
}

/// Any number of lines may share one value, so the work for each line has to be bounded.
Json info_json(GameInfo& info) {
    constexpr std::size_t kMostBytes = 300;
    Json json;
    for_each_info(info, [&](std::string_view key, std::string_view text) {
        json[std::string(key)] = json_text(text.substr(0, kMostBytes));
    });
    return json;
}

/// A list may have millions of totals, so each is one character: `]` for 0, and so on. None of them needs an escape.
std::string totals_text(std::span<const Step> steps) {
    static const auto characters = [] {
        std::vector<std::string> all;
        for (char32_t total = 0; total <= kMaxLines * kMaxLines; ++total) all.push_back(utf8_of(U']' + total));
        return all;
    }();
    Buffer text;
    constexpr std::size_t kMostBytesInRow = 8;  // two characters of UTF-8
    char* end = make_room(text, kMostBytesInRow * steps.size());
    for (const Step& step : steps) {
        for (const std::uint16_t total : step.liberties.values) {
            for (const char byte : characters[total]) *end++ = byte;
        }
    }
    return {text.data(), end};
}

/// Returns each game information that differs from the main line's, once, and gives its lines its index.
Json number_infos(GameInfo& info, Json& lines) {
    const Json main = info_json(info);
    Json infos = Json::array();
    std::map<std::string, std::size_t> numbers;
    for (std::uint32_t line = 1; line < lines.size(); ++line) {
        info.set_line(line);
        Json own = info_json(info);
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
    return record.line_of(static_cast<std::uint32_t>(node - record.nodes.begin()));
}

Json warnings_json(const Game& game) {
    Json warnings = Json::array();
    for (const Finding& finding : game.findings.sorted()) {
        if (finding.code.severity == Severity::note) continue;
        Json warning = sentence_json(finding.sentence);
        warning["code"] = finding.code.name;
        if (finding.where.move) {
            warning["move"] = *finding.where.move;
            warning["variation"] = line_with_move_at(game.record, finding.where.offset).value_or(0);
        }
        warnings.push_back(std::move(warning));
    }
    return warnings;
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

/// What a move has lost, in points. For a review without points, five percent of win rate count as one.
double size_of_loss(std::optional<double> points_lost, std::optional<double> winrate_lost) {
    constexpr double kPercentPerPoint = 5;
    return points_lost.value_or(winrate_lost.value_or(0) / kPercentPerPoint);
}

/// The app asks for a position of a move or two at each click, and shows no moments of it.
constexpr std::uint32_t kLeastMovesForFights = 10;

void add_races(const Game& game, const Kernel* kernel, Json& data) {
    FightSolver solver;
    for (const Race& race : find_races(game, {.kernel = kernel}, solver)) {
        Json& json = data["races"].emplace_back(Json{{"move", race.move},
                                                     {"shared", letters_of(race.shared)},
                                                     {"taken", color_letter(race.taken)},
                                                     {"endMove", race.end_move}});
        for (const Color color : kColors)
            json["sides"].push_back({{"stones", letters_of(race.chains[color])},
                                     {"outside", letters_of(race.outside[color])},
                                     {"eye", letters_of(race.eye[color])}});
    }
}

void add_missed_chances(const Game& game, GameInfo& info, const Kernel* kernel, Json& data) {
    FightSolver solver;
    info.set_line(0);
    const ProblemOptions options{
        .replay = {.kernel = kernel}, .terms = terms_of(game.record, info, 0, {}), .only_unsolved = true};
    for (const Problem& problem : find_problems(game, options, solver)) data["missed"].push_back(chance_json(problem));
}

/// The part of the board that the root's VW names, if it is one rectangle.
std::optional<Region> stated_view(const Record& record) {
    NodeTexts texts;
    texts.reset(record);
    const std::string_view view = texts.property("VW", 0).value_or("");
    return view.size() == 5 && view[2] == ':' ? parse_rectangle(view, record.size) : std::nullopt;
}

/// A longer record is no problem.
constexpr std::uint32_t kMostMovesOfProblem = 60;

/// The part of the board that a problem uses; or nothing, for any other record. A problem starts from a position and is
/// soon over. That position is more than handicap stones or the four corner stones of old Chinese games, unless all
/// happens in one part of the board.
std::optional<Region> region_of_problem(const Record& record, const FrameTree& tree) {
    constexpr int kCornerStones = 4;
    const int black = tree.start.stones[Color::black].count();
    const int white = tree.start.stones[Color::white].count();
    if (black + white == 0 || record.lines.front().moves > kMostMovesOfProblem) return std::nullopt;
    const Region region = stated_view(record).value_or(region_around(tree.used_points, record.size));
    const bool is_position = white > 0 && black + white > kCornerStones;
    return region.size() != record.size || is_position ? std::optional(region) : std::nullopt;
}

/// A game that was not decided by points has no count, unless it was played to the end all the same.
std::optional<Score> final_score(const Game& game, GameInfo& info, const Position& end, const Step& last) {
    Terms terms = terms_of(game.record, info, 0, last);
    if (is_one_of(info.outcome().ending, "resign time forfeit") && !terms.is_over) return std::nullopt;
    if (!network::is_built_in() && !read_marks(end, terms.marks, terms.is_over)) return std::nullopt;
    terms.dead = chosen_dead_in(game, end);
    const Score score = count_position(end, terms);
    if (!score.is_settled) return std::nullopt;
    warn_if_komi_is_unreadable(info, game.findings);
    warn_if_rules_are_unknown(info, game.findings);
    return score;
}

}  // namespace

Json sentence_json(const Sentence& sentence) {  // NOLINT(misc-no-recursion): no input adds to the depth
    Json values = Json::array();
    for (const Sentence& value : sentence.values)
        values.push_back(value.id.empty() ? json_text(value.text) : sentence_json(value));
    return {{"text", json_text(sentence.text)}, {"id", sentence.id}, {"values", std::move(values)}};
}

Json score_json(const Game& game, const Position& end, const Step& last) {
    GameInfo info;
    info.reset(game.record);
    const std::optional<Score> counted = final_score(game, info, end, last);
    if (!counted) return {};
    const Score& score = *counted;
    Json json{{"lead", score.black_lead()},
              {"isByArea", score.is_by_area()},
              {"deadFrom", kDeadFromNames[static_cast<std::size_t>(score.dead_from)]},
              {"isOver", score.terms.is_over},
              {"dead", letters_of(score.dead)},
              {"groups", Json::array()}};
    if (const Result& result = info.outcome(); result.margin)
        json["difference"] = rounded(score.black_lead() - (result.winner == "W" ? -*result.margin : *result.margin));
    for (const Color color : kColors) {
        Json& side = json["sides"].emplace_back(
            Json{{"territory", letters_of(score.territory[color])}, {"points", rounded(score.points_of(color))}});
        for (const auto& [name, points] : score.items_of(color)) side["items"].push_back(Json::array({name, points}));
    }
    for (const PointSet& group : score.groups())
        json["groups"].push_back(std::string(color_letter(score.position.at(group.first()))) + letters_of(group));
    return json;
}

Json evaluations_json(Evaluations& evaluations, std::span<const Step> steps) {
    const auto figure = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
    Json rows;
    bool has_any = false;
    for (const Step& step : steps) {
        const auto [winrate, lead, winrate_lost, points_lost, best] =
            evaluations.of_row(step.node, !step.move.exists());
        has_any = has_any || winrate || lead;
        rows.push_back({figure(winrate), figure(lead), figure(winrate_lost), figure(points_lost),
                        best ? Json(sgf_point(*best)) : Json()});
        const double loss = size_of_loss(points_lost, winrate_lost);
        if (step.move.exists() && loss >= kLeastMistake && best != step.move.point) rows.back().push_back(loss);
    }
    return has_any ? rows : Json();
}

Json chance_json(const Problem& problem) {
    return {{"move", problem.move},
            {"kind", Problem::kKindNames[static_cast<std::size_t>(problem.kind)]},
            {"color", color_letter(problem.color())},
            {"point", sgf_point(problem.fight.target)},
            {"stones", problem.chain().count()},
            {"answer", sgf_point(problem.right.front().front())}};
}

bool is_problem(const Game& game, const Kernel* kernel) {
    const Record& record = game.record;
    if (game.format == "judge" || record.setup.empty() || record.lines.front().moves > kMostMovesOfProblem)
        return false;
    return region_of_problem(record, frames_of(game, kernel)).has_value();
}

/// The app waits until this is done for every game, so it builds no tree of JSON.
std::string list_entry(const Game& game, std::span<const Step> main_line) {
    GameInfo info;
    info.reset(game.record);
    NodeTexts texts;
    texts.reset(game.record);
    std::string entry =
        fmt::format(R"({{"game":{},"warnings":{})", game.number, game.findings.count(Severity::warning));
    const auto add = [&](std::string_view key, std::string_view text) {
        entry.append(",\"").append(key).append("\":");
        if (text.empty()) {
            entry += R"("")";
        } else {
            append_text_cell(entry, printable(text, "\n\t"), {}, {.format = TableFormat::jsonl});
        }
    };
    add("file", game.file);
    add("name", texts.property("GN", 0).value_or(""));
    for_each_info(info, add);
    if (contains(entry, "<")) boost::replace_all(entry, "<", "\\u003c");
    return fmt::format(R"({},"totals":"{}"}})", entry, totals_text(main_line));
}

ReportGame report_game(const Game& game, Evaluations& evaluations, const ReportOptions& options) {
    const Record& record = game.record;
    FrameTree tree = frames_of(game, options.kernel);
    GameInfo info;
    info.reset(record);
    Json data = board_json(record.size);
    const Json figures = evaluations_json(evaluations, tree.main_line);
    if (!figures.is_null()) data["evaluations"] = figures;
    data["csvHeader"] = kMovesCsvHeader;
    data["csvFile"] = json_text(csv_cell(game.file));
    data["isCutOff"] = record.is_cut_off;
    data["infos"] = number_infos(info, tree.lines);
    data["lines"] = std::move(tree.lines);
    const std::optional<Coords> sum = game.format == "judge" ? Coords::judge : options.sum;
    if (sum) {
        for (const Sentence& line : explain_totals(tree.start, *sum)) data["sum"].push_back(sentence_json(line));
        data["countsFromZero"] = sum == Coords::judge;
    } else if (const std::optional<Region> region = region_of_problem(record, tree)) {
        data["problem"] = {{"left", region->top_left.col},
                           {"top", region->top_left.row},
                           {"right", region->bottom_right.col},
                           {"bottom", region->bottom_right.row}};
    } else {
        const Json score = options.is_quick ? Json() : score_json(game, tree.end, tree.main_line.back());
        if (!score.is_null()) data["score"] = score;
        const bool has_fights = record.lines.front().moves >= kLeastMovesForFights;
        if (has_fights) add_races(game, options.kernel, data);
        if (has_fights && !figures.is_null() && !options.is_quick && network::is_built_in())
            add_missed_chances(game, info, options.kernel, data);
    }
    data["warnings"] = warnings_json(game);
    return {list_entry(game, tree.main_line), for_script_element(data)};
}

std::string report_page(std::span<const ReportGame> games, std::string_view summary) {
    std::string index;
    std::string data;
    for (const ReportGame& game : games) {
        index.append(index.empty() ? "" : ",\n").append(game.entry);
        // An element for each game, so that the browser parses only the one that is looked at.
        data.append(R"(<script type="application/json" class="game">)").append(game.data).append("</script>\n");
    }
    return fmt::format(fmt::runtime(kPageHtml), fmt::arg("style", kPageStyle), fmt::arg("script", kPageScript),
                       fmt::arg("index", index), fmt::arg("games", data), fmt::arg("summary", summary));
}

}  // namespace sgftally
