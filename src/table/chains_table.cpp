#include "analysis/departures.hpp"
#include "analysis/life.hpp"
#include "table/game_columns.hpp"
#include "table/table.hpp"

namespace sgftally {
namespace chain_rows {

/// Chains of one position. Its board is at hand, so a cell is worked out only for a row that is kept.
struct ChainRows : GameRows {
    const Turn& turn;
    std::span<const Chain> chains;
    LadderReader& ladders;
    const Departures& departures;
    mutable std::optional<PointSet> living{};

    [[nodiscard]] bool is_alive(const Chain& chain) const {
        return (living ? *living : living.emplace(living_stones(turn.board))).contains(chain.first_stone());
    }
};

class ChainsSource final : public RowSource {
public:
    explicit ChainsSource(const SourceOptions& options)
        : options_(options), replayer_(options.replay), departures_(options.replay) {}

    void read(Facts& facts, const Consume& consume) override {
        if ((options_.needs & needs::kDepartures) != 0) departures_.find(facts.game());
        ladders_.begin_game();
        const auto on_turn = [&](const Turn& turn) {
            find_chains(turn.board);
            if (chains_.empty()) return;
            facts.set_line(turn.line);
            consume(ChainRows{{{chains_.size()}, facts}, turn, chains_, ladders_, departures_});
        };
        replayer_.replay(facts.game(), {.on_turn = on_turn});
    }

private:
    void find_chains(const Board& board) {
        const std::uint64_t min_stones = std::max<std::uint64_t>(options_.min_stones, 1);
        const std::uint64_t most = options_.max_liberties;
        chains_.clear();
        for (const Chain& chain : board.chain_slots()) {
            // Without a branch for each test, since the answers are hard to foresee.
            const unsigned may_be_short =
                unsigned(most > 1) | unsigned(chain.in_atari()) | unsigned(!chain.has_liberty());
            if ((may_be_short & unsigned(chain.stones() >= min_stones)) == 0) continue;
            if (most > std::uint64_t{4} * chain.stones() || board.count_liberties(chain) <= most)
                chains_.push_back(chain);
        }
        std::ranges::sort(chains_, comes_before);
    }

    SourceOptions options_;
    Replayer replayer_;
    LadderReader ladders_;
    Departures departures_;
    std::vector<Chain> chains_;
};

using namespace needs;
using Chains = const ChainRows&;
using Row = std::size_t;

constexpr auto of_chain(std::string_view name, unsigned needs, std::string_view help, auto value) {
    return column_of<ChainRows>(name, needs | kRow, help, value);
}

std::string point_list(const PointSet& points, const Facts& facts) {
    std::string list;
    points.for_each([&](Point point) { list.append(list.empty() ? "" : " ").append(facts.point_name(point)); });
    return list;
}

// clang-format off
constexpr std::array kColumns{
    of_chain("move", kNothing, "the moves played so far, passes included",
             [](Chains c) { return count(c.turn.move); }),
    of_chain("color", kNothing, "the chain's colour: B or W",
             [](Chains c, Row r) { return color_word(c.chains[r].color()); }),
    of_chain("stones", kNothing, "how many stones it has",
             [](Chains c, Row r) { return count(c.chains[r].stones()); }),
    of_chain("liberties", kNothing, "how many liberties it has",
             [](Chains c, Row r) { return count(c.turn.board.count_liberties(c.chains[r])); }),
    of_chain("points", kNothing, "its stones in reading order, parted by spaces",
             [](Chains c, Row r) { return point_list(c.turn.board.stones_of(c.chains[r]), c.facts); }),
    of_chain("liberty_points", kNothing, "its liberties, in the same way",
             [](Chains c, Row r) { return point_list(c.turn.board.liberties_of(c.chains[r]), c.facts); }),
    of_chain("prop:XX", kProperties, "any SGF property, from the node or else the root",
             [](Chains c, std::string_view name) { return property_or_roots(c.facts, name, c.turn.step.node); }),
};

/// They came after the game's columns, and stay there in `--columns all`.
constexpr std::array kLaterColumns{
    of_chain("point", kNothing, "its first stone in reading order",
             [](Chains c, Row r) { return c.facts.point(c.chains[r].first_stone()); }),
    of_chain("ladder", kLadder, "caught or escapes, for a chain with one or two liberties",
             [](Chains c, Row r) { return ladder_word(c.ladders.read(c.turn.board, c.chains[r])); }),
    of_chain("alive", kNothing, "1 if it cannot be captured even if its owner always passes",
             [](Chains c, Row r) { return count(c.is_alive(c.chains[r])); }),
    of_chain("captured_at", kDepartures, "the move after which its first stone is next off the board",
             [](Chains c, Row r) { return Integer(c.departures.after(c.turn.line, c.turn.move, c.chains[r].first_stone())); }),
};
// clang-format on

}  // namespace chain_rows

const Table& chains_table() {
    static const Table table{"chains", "file,game,move,color,stones,liberties,points,liberty_points",
                             join_columns({origin_columns(), line_columns(), chain_rows::kColumns, info_columns(),
                                           chain_rows::kLaterColumns, summary_columns()}),
                             make_source<chain_rows::ChainsSource>};
    return table;
}

}  // namespace sgftally
