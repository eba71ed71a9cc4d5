#include "analysis/ataris.hpp"
#include "table/game_columns.hpp"
#include "table/table.hpp"

namespace sgftally {
namespace atari_rows {

struct AtariRows : GameRows {
    std::span<const Atari> ataris;
};

class AtarisSource final : public RowSource {
public:
    explicit AtarisSource(const SourceOptions& options)
        : needs_(options.needs),
          replayer_(options.replay),
          tracker_((needs_ & (needs::kLadder | needs::kRescue)) != 0 ? &ladders_ : nullptr) {}

    void read(Facts& facts, const Consume& consume) override {
        tracker_.clear();
        ladders_.begin_game();
        Replayer::Visitor visitor{.on_turn = [this](const Turn& turn) { tracker_.follow(turn); }};
        if ((needs_ & needs::kRescue) != 0)
            visitor.before_turn = std::bind_front(&AtariTracker::look_for_rescues, &tracker_);
        replayer_.replay(facts.game(), visitor);
        for (std::span<const Atari> rest = tracker_.ataris(); !rest.empty();) {
            const std::size_t size = std::min(rest.size(), Batch::kMostRows);
            consume(AtariRows{{{size}, facts}, rest.first(size)});
            rest = rest.subspan(size);
        }
    }

private:
    unsigned needs_;
    Replayer replayer_;
    LadderReader ladders_;
    AtariTracker tracker_;
};

using namespace needs;
using Ataris = const AtariRows&;
using Row = std::size_t;

constexpr auto of_atari(std::string_view name, unsigned needs, std::string_view help, auto value) {
    return column_of<AtariRows>(name, needs | kRow, help, value);
}

const Dictionary kCauses{"attack", "ko", "self", "setup"};
const Dictionary kOutcomes{"captured", "escaped", "open"};

// clang-format off
constexpr std::array kColumns{
    of_atari("move", kNothing, "the move after which the chain was first in atari",
             [](Ataris a, Row r) { return count(a.ataris[r].move); }),
    of_atari("color", kNothing, "the chain's colour: B or W",
             [](Ataris a, Row r) { return color_word(a.ataris[r].color); }),
    of_atari("point", kNothing, "its first stone then, in reading order",
             [](Ataris a, Row r) { return a.facts.point(a.ataris[r].point); }),
    of_atari("stones", kNothing, "how many stones it had then",
             [](Ataris a, Row r) { return count(a.ataris[r].stones); }),
    of_atari("cause", kNothing, "attack, ko, self or setup",
             [](Ataris a, Row r) { return Word{&kCauses, static_cast<std::int32_t>(a.ataris[r].cause)}; }),
    of_atari("ladder", kLadder, "caught or escapes, if its owner had moved first then",
             [](Ataris a, Row r) { return ladder_word(a.ataris[r].ladder); }),
    of_atari("outcome", kNothing, "captured, escaped or open",
             [](Ataris a, Row r) { return Word{&kOutcomes, static_cast<std::int32_t>(a.ataris[r].outcome)}; }),
    of_atari("end_move", kNothing, "the move that captured it or last freed it; empty if open",
             [](Ataris a, Row r) { return count_if(a.ataris[r].outcome != Atari::Outcome::open, a.ataris[r].end_move); }),
    of_atari("end_stones", kNothing, "its stones then, or at the end",
             [](Ataris a, Row r) { return count(a.ataris[r].end_stones); }),
    of_atari("times", kNothing, "how often it was put in atari",
             [](Ataris a, Row r) { return count(a.ataris[r].times); }),
    of_atari("ignored", kNothing, "its owner's moves in atari that neither added to it nor freed it",
             [](Ataris a, Row r) { return count(a.ataris[r].ignored); }),
    of_atari("spared", kNothing, "the other side's moves in atari that did not capture it",
             [](Ataris a, Row r) { return count(a.ataris[r].spared); }),
    of_atari("prop:XX", kProperties, "any SGF property, from the first move's node or else the root",
             [](Ataris a, Row r, std::string_view name) { return property_or_roots(a.facts, name, a.ataris[r].node); }),
};

/// They came after the game's columns, and stay there in `--columns all`.
constexpr std::array kLaterColumns{
    of_atari("last_chance", kRescue, "if it was captured: its owner's last move that could have been a rescue, and was none",
             [](Ataris a, Row r) { return count_if(a.ataris[r].had_chance(), a.ataris[r].last_chance); }),
    of_atari("rescue", kRescue, "the legal move that would then have escaped the ladder",
             [](Ataris a, Row r) { return only_if(a.ataris[r].had_chance(), a.facts.point(a.ataris[r].rescue)); }),
};
// clang-format on

}  // namespace atari_rows

const Table& ataris_table() {
    static const Table table{"ataris", "file,game,move,color,point,stones,cause,ladder,outcome,end_move,end_stones",
                             join_columns({origin_columns(), line_columns(), atari_rows::kColumns, info_columns(),
                                           summary_columns(), atari_rows::kLaterColumns}),
                             make_source<atari_rows::AtarisSource>};
    return table;
}

}  // namespace sgftally
