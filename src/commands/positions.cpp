// `moves` with each row's board as planes of bytes, for training.
#include "commands/tables.hpp"

namespace sgftally {
namespace position_rows {

struct PositionRows : MoveRows {
    std::string_view stones;
    std::string_view liberties;
    std::span<const Move> next;
};

/// A byte for each point, in reading order.
class Planes {
public:
    [[nodiscard]] std::string_view stones() const { return stones_; }
    [[nodiscard]] std::string_view liberties() const { return liberties_; }

    /// Most moves change only the chains that they touch.
    void follow(const Turn& turn) {
        const Board& board = turn.board;
        const Move move = turn.step.move;
        if (!turn.is_local()) {
            stones_.assign(board.size().index_of(board.size().last_point()) + 1, 0);
            liberties_ = stones_;
            for (const Chain& chain : board.chain_slots()) paint(board, chain);
        } else if (move.places_stone()) {
            paint(board, board.chain_at(move.point));
            board.for_each_neighbour(move.point, [&](Point near) {
                if (board.at(near) == opponent(move.color)) paint(board, board.chain_at(near));
            });
        }
    }

private:
    void paint(const Board& board, const Chain& chain) {
        if (chain.stones() == 0) return;
        const auto count = static_cast<char>(std::min<int>(board.count_liberties(chain), 255));
        board.for_each_stone(chain, [&](Point stone) {
            stones_[board.size().index_of(stone)] = chain.color() == Color::black ? '\x01' : '\xFF';
            liberties_[board.size().index_of(stone)] = count;
        });
    }

    std::string stones_;
    std::string liberties_;
};

class Source {
public:
    explicit Source(const Request& request)
        : all_lines_(request.replay.scope.has_all_variations()), replayer_(request.replay), builder_(request.needs) {}

    void operator()(CurrentGame& game, const Consume& consume) {
        const auto flush = [&](std::uint32_t line) {
            game.set_line(line);
            if (builder_.size() > 0) consume(PositionRows{builder_.rows(game), stones_, liberties_, next_});
            builder_.clear();
            stones_.clear();
            liberties_.clear();
            next_.clear();
        };
        std::optional<std::uint32_t> line;
        const auto on_turn = [&](const Turn& turn) {
            if (std::exchange(line, turn.line) != turn.line) list_moves(game.record, turn.line);
            builder_.add(turn);
            planes_.follow(turn);
            stones_ += planes_.stones();
            liberties_ += planes_.liberties();
            next_.push_back(moves_[moves_.size() - 1 - (game.record.lines[turn.line].moves - turn.move)]);
            if (builder_.size() == MoveRowsBuilder::kRows) flush(turn.line);
        };
        replayer_.replay(game,
                         {.on_line = [&](const Sequence& sequence) { flush(sequence.line); }, .on_turn = on_turn});
    }

private:
    /// Those that can follow a row of the line, and then no move.
    void list_moves(const Record& record, std::uint32_t line) {
        moves_.clear();
        const NodeRange own{record.lines[line].begin, record.lines[line].end};
        for (const auto [begin, end] : all_lines_ ? std::vector{own} : record.path_of(line)) {
            for (const Node& node : std::span(record.nodes).subspan(begin, end - begin)) {
                if (node.move.exists()) moves_.push_back(node.move);
            }
        }
        moves_.emplace_back();
    }

    bool all_lines_;
    Replayer replayer_;
    MoveRowsBuilder builder_;
    Planes planes_;
    std::vector<Move> moves_;
    std::string stones_;
    std::string liberties_;
    std::vector<Move> next_;
};

using Positions = const PositionRows&;
using Row = std::size_t;

constexpr auto of_position(std::string_view name, unsigned needs, std::string_view help, auto value) {
    return column_of<PositionRows>(name, needs, help, value);
}

Integer sign_of(std::string_view letter) { return static_cast<int>(letter == "B") - static_cast<int>(letter == "W"); }

Integer index_of(Move move, Size size) {
    if (move.places_stone()) return size.index_of(move.point);
    return move.exists() ? -1 : -2;
}

// clang-format off
constexpr std::array kColumns{
    of_position("stones", needs::kRow, "1 for black and -1 for white",
                [](Positions p, Row r) { return p.share_of(p.stones, r); }),
    of_position("liberties", needs::kRow, "of the chain on each point, up to 255",
                [](Positions p, Row r) { return p.share_of(p.liberties, r); }),
    of_position("next_point", needs::kRow, "row * columns + col; -1 for a pass, and -2 at the end",
                [](Positions p, Row r) { return index_of(p.next[r], p.game.record.size); }),
    of_position("next_color", needs::kRow, "1 for Black, -1 for White, and 0 at the end",
                [](Positions p, Row r) { return sign_of(color_letter(p.next[r].color)); }),
    of_position("winner_sign", needs::kGameInfo, "1 for Black, -1 for White, and 0 for neither",
                [](Positions p) { return sign_of(p.game.info().winner()); }),
};
// clang-format on

const Table& table() {
    static const Table the_one{
        "positions", "stones,liberties,next_point,next_color,winner_sign",
        join_columns({kColumns, origin_columns(), line_columns(), move_columns(), info_columns(), summary_columns()})};
    return the_one;
}

}  // namespace position_rows

const Command& positions_command() {
    static const Command command = [] {
        Command moves = *find_command("moves");
        moves.table = position_rows::table;
        moves.run = run_table<position_rows::Source>;
        return moves;
    }();
    return command;
}

}  // namespace sgftally
