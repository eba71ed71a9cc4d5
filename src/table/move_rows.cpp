#include "table/move_rows.hpp"

#include <numeric>

namespace sgftally {
namespace move_rows {

using enum Color;
using namespace needs;
using Moves = const MoveRows&;

Word sgf_word(Point point) {
    static const Dictionary letters = dictionary_of_points(sgf_point);
    return only_if(point != kPass, {&letters, (point.row * kMaxLines) + point.col});
}

/// Row 0 falls back on the root.
std::string_view comment_at(CurrentGame& game, const Step& step) {
    std::optional<std::string_view> own = game.texts().property("C", step.node, '\n');
    if (!own && !step.move.exists()) own = game.texts().property("C", 0, '\n');
    return own.value_or("");
}

/// A property of the row's own node. The root's properties belong to the game, so row 0 does not show them.
std::string_view own_property(CurrentGame& game, std::string_view name, const Step& step) {
    return step.node == 0 && !step.move.exists() ? "" : game.texts().property(name, step.node).value_or("");
}

Word best_point(CurrentGame& game, const Step& step) {
    const std::optional<Point> best = game.evaluation(step).best_point;
    return only_if(best.has_value(), game.point(best.value_or(kPass)));
}

std::string text_of(const Board& board) {
    std::string text;
    for_each_point(board.size(), [&](Point point) {
        if (point.col == 0 && point.row > 0) text += '/';
        text += std::string_view("XO.")[static_cast<std::size_t>(board.at(point))];
    });
    return text;
}

// clang-format off
constexpr std::array kColumns{
    column("move", kNothing, "the moves played so far, passes included",
            [](Moves m, Row r) { return count(m.numbers[r]); }),
    column("color", kNothing, "who moved: B or W; empty in row 0",
            [](Moves m, Row r) { return color_word(m.steps[r].move.color); }),
    column("point", kNothing, "where, as in Q16, or pass; empty in row 0",
            [](Moves m, Row r) { return only_if(m.steps[r].move.exists(), m.game.point(m.steps[r].move.point)); }),
    column("sgf_point", kNothing, "the point as SGF has it, as in pd",
            [](Moves m, Row r) { return sgf_word(m.steps[r].move.point); }),
    column("row", kNothing, "the point's row, from 0 at the top",
            [](Moves m, Row r) { return count_if(m.steps[r].move.places_stone(), m.steps[r].move.point.row); }),
    column("col", kNothing, "the point's column, from 0 at the left",
            [](Moves m, Row r) { return count_if(m.steps[r].move.places_stone(), m.steps[r].move.point.col); }),
    column("black_liberties", kNothing, "empty points that touch a black stone",
            [](Moves m, Row r) { return count(m.steps[r].liberties[black]); }),
    column("white_liberties", kNothing, "empty points that touch a white stone",
            [](Moves m, Row r) { return count(m.steps[r].liberties[white]); }),
    column("mutual_liberties", kCensus, "empty points that touch both colours",
            [](Moves m, Row r) { return count(m.boards.censuses[r].mutual_liberties); }),
    column("black_stones", kCensus, "black stones on the board",
            [](Moves m, Row r) { return count(m.boards.censuses[r].stones[black]); }),
    column("white_stones", kCensus, "white stones on the board",
            [](Moves m, Row r) { return count(m.boards.censuses[r].stones[white]); }),
    column("captured", kNothing, "enemy stones that this move removed; empty in row 0",
            [](Moves m, Row r) { return count_if(m.steps[r].move.exists(), m.steps[r].captured); }),
    column("black_captures", kCensus, "Black's prisoners so far, White's suicides included",
            [](Moves m, Row r) { return Integer(m.boards.censuses[r].prisoners[black]); }),
    column("white_captures", kCensus, "White's prisoners so far, Black's suicides included",
            [](Moves m, Row r) { return Integer(m.boards.censuses[r].prisoners[white]); }),
    column("black_chains", kCensus, "black chains on the board",
            [](Moves m, Row r) { return count(m.boards.censuses[r].chains[black]); }),
    column("white_chains", kCensus, "white chains on the board",
            [](Moves m, Row r) { return count(m.boards.censuses[r].chains[white]); }),
    column("black_chains_in_atari", kCensus, "black chains with exactly one liberty",
            [](Moves m, Row r) { return count(m.boards.censuses[r].chains_in_atari[black]); }),
    column("white_chains_in_atari", kCensus, "white chains with exactly one liberty",
            [](Moves m, Row r) { return count(m.boards.censuses[r].chains_in_atari[white]); }),
    column("chain_stones", kPlayedChain, "stones in the chain just played; 0 after a suicide",
            [](Moves m, Row r) { return count_if(m.steps[r].move.places_stone(), m.boards.chains[r].first); }),
    column("chain_liberties", kPlayedChain, "liberties of that chain",
            [](Moves m, Row r) { return count_if(m.steps[r].move.places_stone(), m.boards.chains[r].second); }),
    column("comment", kProperties, "the node's comment",
            [](Moves m, Row r) { return comment_at(m.game, m.steps[r]); }),
    column("prop:XX", kProperties, "any SGF property, from the node or else the root",
            [](Moves m, Row r, std::string_view name) { return property_or_roots(m.game, name, m.steps[r].node); }),
    column("node:XX", kProperties, "any SGF property, from the node alone",
            [](Moves m, Row r, std::string_view name) { return own_property(m.game, name, m.steps[r]); }),
    column("board", kBoardText, "X, O and . in reading order, with / between rows",
            [](Moves m, Row r) { return m.share_of(m.boards.texts, r); }).only_by_name(),
};

constexpr std::array kLaterColumns{
    column("black_winrate", kProperties | kEvaluation, "Black's chance to win in percent, as a review has stored it",
            [](Moves m, Row r) { return m.game.evaluation(m.steps[r]).black_winrate; }),
    column("black_lead", kProperties | kEvaluation, "Black's lead in points, in the same way",
            [](Moves m, Row r) { return m.game.evaluation(m.steps[r]).black_lead; }),
    column("winrate_lost", kProperties | kEvaluation, "what this move cost its side of that chance",
            [](Moves m, Row r) { return m.game.evaluation(m.steps[r]).winrate_lost; }),
    column("points_lost", kProperties | kEvaluation, "the points that this move cost its side",
            [](Moves m, Row r) { return m.game.evaluation(m.steps[r]).points_lost; }),
    column("best_point", kProperties | kEvaluation, "what the engine would have played in place of this move",
            [](Moves m, Row r) { return best_point(m.game, m.steps[r]); }),
    column("own", kPlayer, kHelpOfOwn,
            [](Moves m, Row r) { return is_players(m.game, m.steps[r].move.color); }).only_by_name(),
};
// clang-format on

}  // namespace move_rows

std::span<const Column> move_columns() { return move_rows::kColumns; }
std::span<const Column> later_move_columns() { return move_rows::kLaterColumns; }

void BoardRows::add_details(const Turn& turn, unsigned needs) {
    if ((needs & needs::kBoardText) != 0) texts += move_rows::text_of(turn.board);
    if ((needs & needs::kPlayedChain) == 0) return;
    const Chain& chain = turn.board.chain_at(turn.step.move.places_stone() ? turn.step.move.point : Point{});
    chains.emplace_back(chain.stones(), turn.board.count_liberties(chain));
}

void MoveSource::operator()(CurrentGame& game, const std::function<void(const MoveRows&)>& consume,
                            const std::function<void(const Turn&)>& on_turn) {
    std::uint64_t next = 0;  // the rows of the line before this one have been given
    // Gives the rows that are new, unless there are fewer than `fewest`.
    const auto give = [&](const Sequence& so_far, std::size_t fewest) {
        const auto [first, last] = moves_.in(game.record.lines[so_far.line]);
        const Sequence rest = so_far.cut_to({std::max(first, next), last});
        if (rest.steps.size() < fewest) return;
        numbers_.resize(rest.steps.size());
        std::iota(numbers_.begin(), numbers_.end(), rest.first_move);
        game.set_line(rest.line);
        consume({{{numbers_.size()}, game}, numbers_, rest.steps, boards_});
        boards_.clear();
        next = rest.last_move() + 1;
    };
    const auto end_line = [&](const Sequence& line) {
        give(line, 1);
        next = 0;
    };
    const auto add_details = [&](const Turn& turn) {
        boards_.add_details(turn, needs_);
        if (on_turn) on_turn(turn);
    };
    Replayer::Visitor visitor{.on_line = std::ref(end_line),
                              .on_progress = [&give](const Sequence& so_far) { give(so_far, Replayer::kLongestRun); }};
    if ((needs_ & needs::kCensus) != 0) visitor.censuses = &boards_.censuses;
    if ((needs_ & needs::kBoardDetails) != 0 || on_turn) visitor.on_turn = std::ref(add_details);
    replayer_.replay(game, visitor);
}

}  // namespace sgftally
