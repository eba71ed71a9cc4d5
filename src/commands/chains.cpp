#include "analysis/reader.hpp"
#include "commands/tables.hpp"

namespace sgftally::commands::chains {

/// A stone leaves the board at this move of this line.
struct Removal {
    std::uint32_t line = 0;
    Point point;
    std::uint32_t move = 0;

    auto operator<=>(const Removal&) const = default;
};

/// Lists the removals of stones in all the lines that `replayer` plays, sorted.
std::vector<Removal> removals_in(const Game& game, Replayer& replayer) {
    std::vector<Removal> removals;
    PerColor<PointSet> stones;
    const auto on_changes = [&](const Sequence& rows, const Position& before, std::span<const Point> removed) {
        std::uint32_t move = rows.first_move;
        const auto remove = [&](Point point) {
            removals.push_back({rows.line, point, move});
            for (const Color color : kColors) stones[color].erase(point);
        };
        for (const Color color : kColors) stones[color].without(before.stones[color]).for_each(remove);
        stones = before.stones;
        for (auto next = removed.begin(); const Step& step : rows.steps) {
            if (step.move.places_stone()) {
                if (stones[opponent(step.move.color)].contains(step.move.point)) remove(step.move.point);
                stones[step.move.color].insert(step.move.point);
            }
            for (int left = step.captured + step.lost; left > 0; --left) remove(*next++);
            ++move;
        }
    };
    replayer.replay(game, {.on_line = [&](const Sequence& /*line*/) { stones = {}; }, .on_changes = on_changes});
    std::ranges::sort(removals);
    return removals;
}

/// Chains of one position. Its board is at hand, so a cell is worked out only for a row that is kept.
struct ChainRows : GameRows {
    const Turn& turn;
    std::span<const Chain> chains;
    LadderReader& ladders;
    std::span<const Removal> removals;
    const Counting& counting;
    Reader& reader;
    mutable std::map<std::pair<Row, bool>, Answer> answers{};  ///< by row, and whether it is the attack
    mutable std::optional<PointSet> living{};
    mutable std::optional<Score> score{};

    [[nodiscard]] const Answer& answer(Row row, bool attacks) const {
        const auto [known, is_new] = answers.try_emplace({row, attacks});
        const Chain& chain = chains[row];
        if (is_new && chain.has_liberty() && turn.board.count_liberties(chain, 5) < 5) {
            const Fight fight{chain.first_stone(), attacks ? opponent(chain.color()) : chain.color()};
            known->second = reader.read(turn.board.position(), fight, Reader::kForChain);
        }
        return known->second;
    }

    [[nodiscard]] Word verdict(Row row, bool attacks) const {
        static const Dictionary words{"works", "ko", "fails"};
        const Verdict found = answer(row, attacks).verdict;
        return only_if(found != Verdict::unknown, {&words, static_cast<std::int32_t>(found)});
    }

    [[nodiscard]] Word move_for(Row row, bool attacks) const {
        return only_if(answer(row, attacks).verdict <= Verdict::ko, game.point(answer(row, attacks).point));
    }

    [[nodiscard]] Count is_dead(const Chain& chain) const {
        const Score& known =
            score ? *score : score.emplace(count_game(game, turn.board.position(), turn.move, counting));
        return count_if(known.is_settled, known.dead.contains(chain.first_stone()));
    }

    [[nodiscard]] bool is_alive(const Chain& chain) const {
        return (living ? *living : living.emplace(living_stones(turn.board))).contains(chain.first_stone());
    }

    [[nodiscard]] Count next_removal(Point point) const {
        const auto next = std::ranges::upper_bound(removals, Removal{turn.line, point, turn.move});
        return next != removals.end() && next->line == turn.line && next->point == point ? sgftally::count(next->move)
                                                                                         : Count{};
    }
};

class Source {
public:
    explicit Source(const Request& request) : request_(request), replayer_(request.replay) {}

    void operator()(CurrentGame& game, const Consume& consume) {
        if ((request_.needs & needs::kCaptureMoves) != 0) removals_ = removals_in(game, replayer_);
        ladders_.begin_game();
        reader_.begin_game();
        const auto on_turn = [&](const Turn& turn) {
            find_chains(turn.board);
            if (chains_.empty()) return;
            game.set_line(turn.line);
            reader_.begin_position();
            consume(ChainRows{
                {{chains_.size()}, game}, turn, chains_, ladders_, removals_, request_.options.counting, reader_});
        };
        replayer_.replay(game, {.on_turn = on_turn});
    }

private:
    void find_chains(const Board& board) {
        const std::uint64_t min_stones = std::max<std::uint64_t>(request_.options.min_stones.value_or(1), 1);
        const std::uint64_t most = request_.options.max_liberties.value_or(UINT64_MAX);
        chains_.clear();
        for (const Chain& chain : board.chain_slots()) {
            // Without a branch for each test, since the answers are hard to foresee.
            const unsigned may_be_short =
                unsigned(most > 1) | unsigned(chain.in_atari()) | unsigned(!chain.has_liberty());
            if ((may_be_short & unsigned(chain.stones() >= min_stones)) == 0) continue;
            if (most > std::uint64_t{4} * chain.stones() ||
                board.count_liberties(chain, static_cast<std::size_t>(most) + 1) <= most)
                chains_.push_back(chain);
        }
        const auto is_elsewhere = [&](const Chain& chain) {
            return std::ranges::none_of(request_.options.at, [&](const TypedPoint& typed) {
                const std::optional<Point> point = typed.on(board.size());
                return point && board.at(*point) != Color::none &&
                       board.chain_at(*point).first_stone() == chain.first_stone();
            });
        };
        if (!request_.options.at.empty()) std::erase_if(chains_, is_elsewhere);
        std::ranges::sort(chains_, std::less{});
    }

    const Request& request_;
    Replayer replayer_;
    LadderReader ladders_;
    Reader reader_;
    std::vector<Removal> removals_;
    std::vector<Chain> chains_;
};

using namespace needs;
using Chains = const ChainRows&;

std::string point_list(const PointSet& points, const CurrentGame& game) {
    std::string list;
    points.for_each([&](Point point) { list.append(list.empty() ? "" : " ").append(game.point_name(point)); });
    return list;
}

// clang-format off
constexpr std::array kColumns{
    column("move", kNothing, "the moves played so far, passes included",
             [](Chains c) { return count(c.turn.move); }),
    column("color", kNothing, "the chain's colour: B or W",
             [](Chains c, Row r) { return color_word(c.chains[r].color()); }),
    column("stones", kNothing, "how many stones it has",
             [](Chains c, Row r) { return count(c.chains[r].stones()); }),
    column("liberties", kNothing, "how many liberties it has",
             [](Chains c, Row r) { return count(c.turn.board.count_liberties(c.chains[r])); }),
    column("points", kNothing, "its stones in reading order, parted by spaces",
             [](Chains c, Row r) { return point_list(c.turn.board.stones_of(c.chains[r]), c.game); }),
    column("liberty_points", kNothing, "its liberties, in the same way",
             [](Chains c, Row r) { return point_list(c.turn.board.liberties_of(c.chains[r]), c.game); }),
    column("prop:XX", kProperties, "any SGF property, from the node or else the root",
             [](Chains c, std::string_view name) { return property_or_roots(c.game, name, c.turn.step.node); }),
};

/// They came after the game's columns, and stay there in `--columns all`.
constexpr std::array kLaterColumns{
    column("point", kNothing, "its first stone in reading order",
             [](Chains c, Row r) { return c.game.point(c.chains[r].first_stone()); }),
    column("ladder", kLadder, "caught or escapes, for a chain with one or two liberties",
             [](Chains c, Row r) { return ladder_word(c.ladders.read(c.turn.board, c.chains[r])); }),
    column("alive", kNothing, "1 if it cannot be captured even if its owner always passes",
             [](Chains c, Row r) { return count(c.is_alive(c.chains[r])); }),
    column("captured_at", kCaptureMoves, "the move after which its first stone is next off the board",
             [](Chains c, Row r) { return c.next_removal(c.chains[r].first_stone()); }),
    column("dead", kProperties | kSearch, "1 if the count takes it for dead; empty if the position is not settled",
             [](Chains c, Row r) { return c.is_dead(c.chains[r]); }).only_by_name(),
    column("attack", kSearch, "for up to four liberties, with the other side to move: works, ko or fails",
             [](Chains c, Row r) { return c.verdict(r, true); }).only_by_name(),
    column("attack_point", kSearch, "the move for that",
             [](Chains c, Row r) { return c.move_for(r, true); }).only_by_name(),
    column("defence", kSearch, "the same with its owner to move",
             [](Chains c, Row r) { return c.verdict(r, false); }).only_by_name(),
    column("defence_point", kSearch, "the move for that; pass if none is needed",
             [](Chains c, Row r) { return c.move_for(r, false); }).only_by_name(),
    column("own", kPlayer, kHelpOfOwn,
             [](Chains c, Row r) { return is_players(c.game, c.chains[r].color()); }).only_by_name(),
};
// clang-format on

const Table kTable{"chains", "file,game,move,color,stones,liberties,points,liberty_points",
                   join_columns({origin_columns(), line_columns(), kColumns, info_columns(), kLaterColumns,
                                 summary_columns(), player_columns()})};

void prepare(Request& request) {
    request.replay.scope.moves = request.options.moves.value_or(MoveRange::last_move());
    request.options.counting.komi = 0;  // `dead` does not depend on it, and so must not warn of it
    prepare_table(request);
}

extern const Command kCommand{
    .name = "chains",
    .summary = "one row a chain of stones",
    .description =
        "Lists the chains on the board with their stones and liberties, after the last move unless --move "
        "says otherwise.",
    .formats = "csv|tsv|jsonl|table",
    .examples = {{{"sgftally chains -f table judge.txt", "the chains of a position"},
                  {"sgftally chains -m 120 --at D4 -c +attack,defence game.sgf", "can it be taken, or saved?"},
                  {"sgftally chains -m all --max-liberties 1 --min-stones 10 games/", "every large group in atari"}}},
    .options = takes::kTable | takes::kFilters | takes::kMovesAsRows | takes::kAllVariations | takes::kCoords |
               takes::kDead | takes::kAt | takes::kOfChains,
    .table = &kTable,
    .prepare = prepare,
    .work = table_from<Source>,
};

}  // namespace sgftally::commands::chains
