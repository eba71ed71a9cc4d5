#include "commands/counting.hpp"
#include "commands/tables.hpp"
#include "tactics/fight_solver.hpp"
#include "tactics/life.hpp"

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

/// The facts about a board that take a search to find. Each thing is worked out when it is first asked for, and is kept
/// for as long as the board stays the same, as it does through a run of passes.
class BoardFacts {
public:
    void turn_to(const Board& board) {
        board_ = &board;
        if (key_ == board.key()) return;
        key_ = board.key();
        answers_.clear();
        living_.reset();
        score_.reset();
    }

    /// Whether the chain can be taken with the other side to move, or else saved with its owner to move.
    const Answer& answer(const Chain& chain, bool attacks) {
        const auto [known, is_new] = answers_.try_emplace({chain.first_stone(), attacks});
        if (is_new && chain.has_liberty() && board_->count_liberties(chain, kLibertiesToEscape) < kLibertiesToEscape) {
            const Color first = attacks ? opponent(chain.color()) : chain.color();
            known->second = solver_.read_chain(board_->position(), chain.first_stone(), first);
        }
        return known->second;
    }

    const PointSet& living() {
        if (!living_) living_ = living_stones(*board_);
        return *living_;
    }

    const Score& score(const Terms& terms) {
        if (!score_ || score_->terms != terms) score_ = count_position(board_->position(), terms);
        return *score_;
    }

private:
    FightSolver solver_;
    const Board* board_ = nullptr;
    Board::Key key_;
    std::map<std::pair<Point, bool>, Answer> answers_;  ///< by the chain's first stone, and whether it is the attack
    std::optional<PointSet> living_;
    std::optional<Score> score_;
};

/// Chains of one position. Its board is at hand, so a cell is worked out only for a row that is kept.
struct ChainRows : GameRows {
    const Turn& turn;
    std::span<const Chain> chains;
    LadderReader& ladders;
    std::span<const Removal> removals;
    const Counting& counting;
    BoardFacts& facts;
    mutable const Score* score = nullptr;

    [[nodiscard]] const Answer& answer(Row row, bool attacks) const { return facts.answer(chains[row], attacks); }

    [[nodiscard]] Word verdict(Row row, bool attacks) const {
        static const Dictionary words{"works", "ko", "fails"};
        const Verdict found = answer(row, attacks).verdict;
        return only_if(found != Verdict::unknown, word_for(found, words));
    }

    [[nodiscard]] Word move_for(Row row, bool attacks) const {
        return only_if(answer(row, attacks).verdict <= Verdict::ko, game.point(answer(row, attacks).point));
    }

    [[nodiscard]] Count is_dead(const Chain& chain) const {
        if (score == nullptr) score = &facts.score(terms_for(game, turn.board.position(), turn.step, counting));
        return count_if(score->is_settled, score->dead.contains(chain.first_stone()));
    }

    [[nodiscard]] bool is_alive(const Chain& chain) const { return facts.living().contains(chain.first_stone()); }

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
        has_had_stone_.assign(request_.options.at.size(), false);
        bool has_position = false;
        const auto on_turn = [&](const Turn& turn) {
            has_position = true;
            find_chains(turn.board);
            if (chains_.empty()) return;
            game.set_line(turn.line);
            facts_.turn_to(turn.board);
            consume(ChainRows{
                {{chains_.size()}, game}, turn, chains_, ladders_, removals_, request_.options.counting, facts_});
        };
        replayer_.replay(game, {.on_turn = on_turn});
        if (!has_position && !request_.options.at.empty())
            warn_if_past_the_end(game, request_.replay.scope.moves, game.line());
        for (std::size_t i = 0; i < has_had_stone_.size() && has_position; ++i) {
            if (has_had_stone_[i]) continue;
            game.findings.add(code::kNothingThere, {},
                              describe_missing_stone(request_.options.at[i], game.record.size, "at"));
        }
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
            const std::uint64_t most_possible = std::uint64_t{4} * chain.stones();
            if (most > most_possible || board.count_liberties(chain, static_cast<std::size_t>(most) + 1) <= most)
                chains_.push_back(chain);
        }
        if (!request_.options.at.empty()) keep_named_chains(board);
        std::ranges::sort(chains_, std::less{});
    }

    /// Leaves only the chains on the points of --at.
    void keep_named_chains(const Board& board) {
        PointSet first_stones;
        for (std::size_t i = 0; i < has_had_stone_.size(); ++i) {
            const std::optional<Point> point = request_.options.at[i].on(board.size());
            if (!point || board.at(*point) == Color::none) continue;
            has_had_stone_[i] = true;
            first_stones.insert(board.chain_at(*point).first_stone());
        }
        std::erase_if(chains_, [&](const Chain& chain) { return !first_stones.contains(chain.first_stone()); });
    }

    const Request& request_;
    Replayer replayer_;
    LadderReader ladders_;
    BoardFacts facts_;
    std::vector<bool> has_had_stone_;  ///< for each point of --at, in any position of the game so far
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

/// These follow the game's columns in `--columns all`, because users' scripts rely on the places of the others.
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
