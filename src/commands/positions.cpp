// `moves` with each row's board as planes of bytes, for training.
#include "commands/tables.hpp"

namespace sgftally {
namespace position_rows {

struct PositionRows : MoveRows {
    std::string_view stones;
    std::string_view liberties;
    std::span<const Move> next;
};

/// A byte for each point in reading order, of one board or of several in a row.
struct Planes {
    std::string stones;
    std::string liberties;

    /// Most moves change only the chains that they touch.
    void follow(const Turn& turn) {
        const Board& board = turn.board;
        const auto paint = [&](const Chain& chain) {
            const auto count = static_cast<char>(board.count_liberties(chain, UINT8_MAX));
            board.for_each_stone(chain, [&](Point stone) {
                stones[board.size().index_of(stone)] = chain.color() == Color::black ? '\x01' : '\xFF';
                liberties[board.size().index_of(stone)] = count;
            });
        };
        if (!turn.follows_last || turn.step.captured != 0 || turn.step.faults != 0) {
            stones.assign(board.size().index_of(board.size().last_point()) + 1, 0);
            liberties = stones;
            std::ranges::for_each(board.chain_slots(), paint);
        } else if (turn.step.move.places_stone()) {
            board.for_each_chain_round(turn.step.move.point, paint);
        }
    }
};

/// The moves that can follow a row of the line, and then no move.
std::vector<Move> moves_of(const Record& record, std::uint32_t line, bool from_fork) {
    std::vector<Move> moves;
    const NodeRange own{record.lines[line].begin, record.lines[line].end};
    for (const auto [begin, end] : from_fork ? std::vector{own} : record.path_of(line)) {
        for (const Node& node : std::span(record.nodes).subspan(begin, end - begin)) {
            if (node.move.exists()) moves.push_back(node.move);
        }
    }
    moves.emplace_back();
    return moves;
}

class Source {
public:
    explicit Source(const Request& request)
        : all_lines_(request.replay.scope.has_all_variations()), moves_(request.replay, request.needs) {}

    void operator()(CurrentGame& game, const Consume& consume) {
        std::optional<std::uint32_t> line;
        std::vector<Move> moves;
        const auto on_turn = [&](const Turn& turn) {
            if (line != turn.line) {
                line = turn.line;
                moves = moves_of(game.record, turn.line, all_lines_);
            }
            board_.follow(turn);
            rows_.stones += board_.stones;
            rows_.liberties += board_.liberties;
            next_.push_back(moves[moves.size() - 1 - (game.record.lines[turn.line].moves - turn.move)]);
        };
        const auto on_rows = [&](const MoveRows& rows) {
            consume(PositionRows{rows, rows_.stones, rows_.liberties, next_});
            rows_.stones.clear();
            rows_.liberties.clear();
            next_.clear();
        };
        moves_(game, on_rows, on_turn);
    }

private:
    bool all_lines_;
    MoveSource moves_;
    Planes board_;
    Planes rows_;
    std::vector<Move> next_;
};

using namespace needs;
using Positions = const PositionRows&;

Integer sign_of(std::string_view letter) { return static_cast<int>(letter == "B") - static_cast<int>(letter == "W"); }

Integer index_of(Move move, Size size) {
    constexpr int kPassIndex = -1;
    constexpr int kEndIndex = -2;
    if (move.places_stone()) return size.index_of(move.point);
    return move.exists() ? kPassIndex : kEndIndex;
}

Integer key_of(const Game& game) {
    constexpr unsigned kDroppedBits = 12;  // a cell is a double, which holds 53 bits exactly
    return (std::hash<std::string_view>{}(game.file) >> kDroppedBits) + game.number;
}

// clang-format off
constexpr std::array kColumns{
    column("stones", kNothing, "1 for black and -1 for white",
                [](Positions p, Row r) { return p.share_of(p.stones, r); }),
    column("liberties", kNothing, "of the chain on each point, up to 255",
                [](Positions p, Row r) { return p.share_of(p.liberties, r); }),
    column("next_point", kNothing, "row * columns + col; -1 for a pass, and -2 at the end",
                [](Positions p, Row r) { return index_of(p.next[r], p.game.record.size); }),
    column("next_color", kNothing, "1 for Black, -1 for White, and 0 at the end",
                [](Positions p, Row r) { return sign_of(color_letter(p.next[r].color)); }),
    column("winner_sign", kGameInfo, "1 for Black, -1 for White, and 0 for neither",
                [](const GameRows& line) { return sign_of(line.game.info().winner()); }),
    column("game_key", kNothing, "a number that tells the game from its neighbours",
                [](const GameRows& line) { return key_of(line.game); }),
};
// clang-format on

const Table kTable{"positions", "stones,liberties,next_point,next_color,winner_sign",
                   join_columns({kColumns, origin_columns(), line_columns(), move_columns(), info_columns(),
                                 summary_columns(), later_move_columns(), player_columns()})};

}  // namespace position_rows

const Command& positions_command() {
    static const Command command = [] {
        Command moves = all_commands().front();
        moves.table = &position_rows::kTable;
        moves.work = table_from<position_rows::Source>;
        return moves;
    }();
    return command;
}

}  // namespace sgftally
