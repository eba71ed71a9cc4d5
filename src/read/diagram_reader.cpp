#include "read/diagram_reader.hpp"

#include "go/board.hpp"
#include "go/notation.hpp"
#include "grammar/diagram.hpp"
#include "grammar/judge.hpp"
#include "read/formats.hpp"
#include "read/syntax_cause.hpp"
#include "read/tree_builder.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

Demand demand_of(char sign, bool white_first) {
    if (is_digit(sign)) {
        const bool is_first_players = (sign - '0') % 2 == 1;
        return is_first_players == white_first ? Demand::white : Demand::black;
    }
    if (contains("XB#YZ", {&sign, 1})) return Demand::black;
    if (contains("OW@QP", {&sign, 1})) return Demand::white;
    if (sign == 'x') return Demand::black_or_empty;
    if (sign == 'o') return Demand::white_or_empty;
    return sign == '?' ? Demand::anything : Demand::empty;
}

/// Sorted by number. A 0 stands for 10.
std::vector<NumberedMove> numbered_moves(const grammar::TextDiagram& diagram, Size size) {
    std::vector<NumberedMove> moves;
    for_each_point(size, [&](Point point) {
        const char sign = diagram.rows[point.row][point.col];
        if (!is_digit(sign)) return;
        const Color color = demand_of(sign, diagram.white_first) == Demand::black ? Color::black : Color::white;
        moves.push_back({sign == '0' ? 10 : sign - '0', {point, color}});
    });
    std::ranges::stable_sort(moves, {}, &NumberedMove::number);
    return moves;
}

/// Plays the numbered moves on the pattern's other stones, and empties the points of what they capture.
void remove_captured(std::span<const NumberedMove> moves, Pattern& pattern) {
    // Where the board goes on, there is a line of empty points beyond the diagram, if any board has room for it.
    const auto [top, bottom, left, right] = pattern.edges;
    const auto margin = [](bool is_edge, int lines) { return is_edge || lines == kMaxLines ? 0 : 1; };
    const Point origin = Point::at(margin(top, pattern.size.height), margin(left, pattern.size.width));
    Position start{{pattern.size.width + origin.col, pattern.size.height + origin.row}};
    start.size = {start.size.width + margin(right, start.size.width),
                  start.size.height + margin(bottom, start.size.height)};
    for_each_point(pattern.size, [&](Point point) {
        for (const Color color : kColors) {
            if (pattern.at(point) == exactly(color)) start.stones[color].insert(origin + point);
        }
    });
    for (const auto& [number, move] : moves) start.stones[move.color].erase(origin + move.point);

    Board board(start);
    std::vector<Point> captured;
    for (const auto& [number, move] : moves) {
        Step step{.move = {origin + move.point, move.color}};
        board.play(step, &captured);
    }
    for (const Point point : captured) pattern.points[pattern.size.index_of(point - origin)] = Demand::empty;
}

/// The side that follows the last numbered move. Without one, `$$W` is White to play; `$$B` says nothing, because
/// most diagrams have it whoever is to play.
Color side_to_play(const grammar::TextDiagram& diagram, Size size) {
    const std::vector<NumberedMove> moves = numbered_moves(diagram, size);
    if (!moves.empty()) return opponent(moves.back().move.color);
    return diagram.white_first ? Color::white : Color::none;
}

/// Whether text that holds no game is meant as a diagram, even a faulty one.
bool looks_like_diagram(std::string_view text) {
    if (trim(text).starts_with("$$")) return true;
    if (is_record(text)) return false;
    try {
        // A line of prose may be all small letters, which are labels.
        return grammar::parse_diagram(text).rows.size() > 1 && text.find_first_of("|XO") != std::string_view::npos;
    } catch (const grammar::SyntaxError&) {
        return contains(text, "\n$$");
    }
}

/// Makes a record of one setup node from a diagram of a whole board.
void read_diagram(Reading& reading) {
    reading.end = reading.text.bytes.size();
    Pattern pattern;
    try {
        pattern = read_pattern(reading.text.bytes);
    } catch (const grammar::SyntaxError& error) {
        throw Error(code::kUnknownFormat, cause_of(error), {reading.offset_of(error.piece())});
    }
    const auto refuse = [](const Sentence& fault) {
        throw Error(code::kUnknownFormat,
                    say("diagram-is-no-position",
                        "this diagram {}, so it is no position; to look for it in games, give it to --pattern", fault));
    };
    const auto [top, bottom, left, right] = pattern.edges;
    if (!top || !bottom || !left || !right) refuse(say("lacks-edge", "lacks an edge of the board"));
    reading.record.size = pattern.size;

    for_each_point(pattern.size, [&](Point point) {
        if (!std::has_single_bit(static_cast<unsigned>(pattern.at(point))))
            refuse(say("leaves-choice", "leaves a choice with x, o or ?"));
        for (const Color color : kColors) {
            if (allows(pattern.at(point), color)) reading.record.setup.push_back({0, {point, point}, color});
        }
    });
    const Color side = side_to_play(grammar::parse_diagram(reading.text.bytes), pattern.size);
    if (side != Color::none) reading.record.add_property(0, "PL", color_letter(side));
    TreeBuilder(reading.record, 0).finish();
}

}  // namespace

bool is_record(std::string_view text) {
    // A title may look like the start of a game, and a game's comment may hold a diagram.
    const std::size_t dollars = text.find("$$");
    if (dollars != std::string_view::npos) return detect_game_format(text.substr(0, dollars)) != nullptr;
    if (detect_game_format(text) != nullptr) return true;
    return !trim(text).empty() && kJudgeFormat.recognises(text) && grammar::parse_judge(text).bad_word.empty() &&
           text.find_first_of(".?|") == std::string_view::npos;
}

Pattern read_pattern(std::string_view text) {
    using grammar::SyntaxError;
    const grammar::TextDiagram diagram = grammar::parse_diagram(text);
    if (std::max(diagram.rows.size(), diagram.rows.front().size()) > kMaxLines)
        throw SyntaxError(diagram.first_row, "diagram-too-large",
                          fmt::format("the diagram is larger than any board, which has at most {} lines", kMaxLines),
                          {std::to_string(kMaxLines)});
    Pattern pattern{{static_cast<int>(diagram.rows.front().size()), static_cast<int>(diagram.rows.size())},
                    {diagram.top_edge, diagram.bottom_edge, diagram.left_edge, diagram.right_edge},
                    {}};
    for (const std::string& row : diagram.rows) {
        for (const char sign : row) pattern.points.push_back(demand_of(sign, diagram.white_first));
    }
    const auto has = [&](Demand demand) { return std::ranges::count(pattern.points, demand) > 0; };
    if (!has(Demand::black) && !has(Demand::white) && (has(Demand::black_or_empty) || has(Demand::white_or_empty))) {
        const std::string_view rows(diagram.first_row.begin(), text.end());
        throw SyntaxError(rows.substr(rows.find_first_of("xo")), "small-x-and-o",
                          "x and o may be empty, and the diagram has no stone; stones are the capitals X and O");
    }
    const std::vector<NumberedMove> moves = numbered_moves(diagram, pattern.size);
    remove_captured(moves, pattern);
    if (moves.size() > 1) pattern.sequence = moves;
    return pattern;
}

const Format kDiagramFormat{
    .name = "diagram", .recognises = looks_like_diagram, .read = read_diagram, .is_position = true};

}  // namespace sgftally
