#include "tactics/ataris.hpp"
#include "commands/tables.hpp"

namespace sgftally::commands::ataris {

struct AtariRows : GameRows {
    std::span<const Atari> ataris;
};

class Source {
public:
    explicit Source(const Request& request)
        : finds_rescues_((request.needs & needs::kRescue) != 0),
          replayer_(request.replay),
          tracker_((request.needs & needs::kLadder) != 0 || finds_rescues_) {}

    void operator()(CurrentGame& game, const Consume& consume) {
        tracker_.clear();
        tracker_.ladders().begin_game();
        Replayer::Visitor visitor{.on_turn = [this](const Turn& turn) { tracker_.follow(turn); }};
        if (finds_rescues_)
            visitor.before_node = [&](std::uint32_t node, Board& board) {
                tracker_.look_for_rescues(board, game.record.nodes[node].move);
            };
        replayer_.replay(game, visitor);
        in_batches(tracker_.ataris(), [&](auto some) { consume(AtariRows{{{some.size()}, game}, some}); });
    }

private:
    bool finds_rescues_;
    Replayer replayer_;
    AtariTracker tracker_;
};

using namespace needs;
using Ataris = const AtariRows&;

const Dictionary kCauses(Atari::kCauseNames);
const Dictionary kOutcomes(Atari::kOutcomeNames);

// clang-format off
constexpr std::array kColumns{
    column("move", kNothing, "the move after which the chain was first in atari",
             [](Ataris a, Row r) { return count(a.ataris[r].move); }),
    column("color", kNothing, "the chain's colour: B or W",
             [](Ataris a, Row r) { return color_word(a.ataris[r].color); }),
    column("point", kNothing, "its first stone then, in reading order",
             [](Ataris a, Row r) { return a.game.point(a.ataris[r].point); }),
    column("stones", kNothing, "how many stones it had then",
             [](Ataris a, Row r) { return count(a.ataris[r].stones); }),
    column("cause", kNothing, "attack, ko, self or setup",
             [](Ataris a, Row r) { return word_for(a.ataris[r].cause, kCauses); }),
    column("ladder", kLadder, "caught or escapes, if its owner had moved first then",
             [](Ataris a, Row r) { return ladder_word(a.ataris[r].ladder); }),
    column("outcome", kNothing, "captured, escaped or open",
             [](Ataris a, Row r) { return word_for(a.ataris[r].outcome, kOutcomes); }),
    column("end_move", kNothing, "the move that captured it or last freed it; empty if open",
             [](Ataris a, Row r) { return count_if(a.ataris[r].outcome != Atari::Outcome::open, a.ataris[r].end_move); }),
    column("end_stones", kNothing, "its stones then, or at the end",
             [](Ataris a, Row r) { return count(a.ataris[r].end_stones); }),
    column("times", kNothing, "how often it was put in atari",
             [](Ataris a, Row r) { return count(a.ataris[r].times); }),
    column("ignored", kNothing, "its owner's moves in atari that neither added to it nor freed it",
             [](Ataris a, Row r) { return count(a.ataris[r].ignored); }),
    column("spared", kNothing, "the other side's moves in atari that did not capture it",
             [](Ataris a, Row r) { return count(a.ataris[r].spared); }),
    column("prop:XX", kProperties, "any SGF property, from the first move's node or else the root",
             [](Ataris a, Row r, std::string_view name) { return property_or_roots(a.game, name, a.ataris[r].node); }),
};

/// These stand last in `--columns all`, because users' scripts rely on the places of the others.
constexpr std::array kLaterColumns{
    column("last_chance", kRescue, "if it was captured: its owner's last move that could have been a rescue, and was none",
             [](Ataris a, Row r) { return count_if(a.ataris[r].had_chance(), a.ataris[r].last_chance); }),
    column("rescue", kRescue, "the legal move that would then have escaped the ladder",
             [](Ataris a, Row r) { return only_if(a.ataris[r].had_chance(), a.game.point(a.ataris[r].rescue)); }),
    column("own", kPlayer, kHelpOfOwn,
             [](Ataris a, Row r) { return is_players(a.game, a.ataris[r].color); }).only_by_name(),
};
// clang-format on

const Table kTable{"ataris", "file,game,move,color,point,stones,cause,ladder,outcome,end_move,end_stones",
                   join_columns({origin_columns(), line_columns(), kColumns, info_columns(), summary_columns(),
                                 kLaterColumns, player_columns()})};

extern const Command kCommand{
    .name = "ataris",
    .summary = "one row an atari, from its start to its end",
    .description =
        "Follows each chain that comes to have one liberty until it is captured or free, so that a whole "
        "ladder is one row, and names the last way out of the ladder.",
    .formats = "csv|tsv|jsonl|table",
    .examples = {{{"sgftally ataris -f table game.sgf", "the story of a game's fights"},
                  {R"(sgftally ataris -w "rescue is not null" -c +last_chance,rescue games/)",
                   "stones that had a way out"},
                  {R"(sgftally ataris -w "ladder = 'caught' and times >= 4" games/)",
                   "ladders that should not have been run"}}},
    .options = takes::kTable | takes::kFilters | takes::kOneVariation | takes::kCoords,
    .table = &kTable,
    .prepare = prepare_table,
    .work = table_from<Source>,
};

}  // namespace sgftally::commands::ataris
