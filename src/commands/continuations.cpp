#include "commands/tables.hpp"

namespace sgftally::commands::continuations {

struct ContinuationRows : Rows {
    std::span<const Continuation> continuations;
};

using namespace needs;
using Nexts = const ContinuationRows&;

// clang-format off
constexpr std::array kColumns{
    column("label", kNothing, "its point's letter in the picture; empty after z",
            [](Nexts n, Row r) -> std::string_view { return n.continuations[r].label; }),
    column("color", kNothing, "who played it, in the diagram's colours: B or W",
            [](Nexts n, Row r) { return color_word(n.continuations[r].move.color); }),
    column("row", kNothing, "its row in the diagram, from 0 at the top",
            [](Nexts n, Row r) { return count(n.continuations[r].move.point.row); }),
    column("col", kNothing, "its column in the diagram, from 0 at the left",
            [](Nexts n, Row r) { return count(n.continuations[r].move.point.col); }),
    column("hits", kNothing, "how often it was the next move inside the diagram",
            [](Nexts n, Row r) { return Integer(n.continuations[r].hits); }),
    column("at_once", kNothing, "how often as the very next move of the game",
            [](Nexts n, Row r) { return Integer(n.continuations[r].at_once); }),
    column("wins", kNothing, "how often the player who played it won",
            [](Nexts n, Row r) { return Integer(n.continuations[r].wins); }),
    column("losses", kNothing, "how often that player lost",
            [](Nexts n, Row r) { return Integer(n.continuations[r].losses); }),
};
// clang-format on

const Table kTable{"continuations", "label,color,row,col,hits,at_once,wins,losses", join_columns({kColumns})};

/// The hits of all the games, added up by their next move.
struct Sums {
    std::uint64_t hits = 0;
    std::map<std::pair<Color, Point>, Continuation> by_move;

    void add(const Hit& hit, Color winner) {
        ++hits;
        if (!hit.next.exists()) return;
        const Color mover = hit.is_swapped ? opponent(hit.next.color) : hit.next.color;
        Continuation& sum = by_move.try_emplace({hit.next.color, hit.next.point}, Continuation{hit.next}).first->second;
        ++sum.hits;
        sum.at_once += hit.next_move == hit.move + 1 ? 1 : 0;
        sum.wins += winner == mover ? 1U : 0U;
        sum.losses += winner == opponent(mover) ? 1U : 0U;
    }

    /// The commonest comes first; then Black's, and then reading order decides.
    [[nodiscard]] std::vector<Continuation> ranked() const {
        constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
        std::vector<Continuation> list;
        list.reserve(by_move.size());
        for (const auto& [move, sum] : by_move) list.push_back(sum);
        std::ranges::stable_sort(list, std::greater{}, &Continuation::hits);
        std::map<Point, std::size_t> places;
        for (Continuation& one : list) {
            const std::size_t place = places.try_emplace(one.move.point, places.size()).first->second;
            one.label = kLetters.substr(std::min(place, kLetters.size()), 1);
        }
        return list;
    }
};

/// For rows that are written when the games are over, and so are in order already.
class FinalOutput final : public Output {
    void in_order(std::function<void()> action, std::size_t /*size*/) override { action(); }
};

void write_rows(const Request& request, std::span<const Continuation> ranked, Sink& sink) {
    TableWriter writer(request, sink);
    const Work work = writer.work();
    FinalOutput out;
    work.on_begin();
    in_batches(ranked,
               [&](auto some) { writer.write(ContinuationRows{{some.size()}, some}, first_rows(some.size()), out); });
    work.on_bytes(view(out.bytes()));
    work.on_end({});
}

void prepare(Request& request) {
    prepare_format(request);
    prepare_screen(request);
    find::prepare_search(request);
    prepare_columns(request);
    request.needs |= needs::kGameInfo;
}

void run(const Request& request, Games& games, Sink& sink) {
    const bool is_picture = is_one_of(request.format, "text svg");
    Sums sums;
    const auto add_hits = [&](const GameRows& rows, RowNumbers kept, Output& out) {
        const std::string_view letter = rows.game.info().winner();
        const Color winner = letter == "B" ? Color::black : (letter == "W" ? Color::white : Color::none);
        std::vector<Hit> hits;
        for (const std::uint32_t row : kept) hits.push_back(static_cast<const find::HitRows&>(rows).hits[row]);
        out.in_order(
            [&sums, hits, winner] { std::ranges::for_each(hits, [&](const Hit& hit) { sums.add(hit, winner); }); },
            hits.size() * sizeof(Hit));
    };
    const auto on_end = [&](const Counts& counts) {
        const Sums all = std::exchange(sums, {});
        if (!is_picture || !request.pattern) return write_rows(request, all.ranked(), sink);
        const ContinuationsPicture picture{*request.pattern, all.ranked(), counts.searched, counts.kept, all.hits};
        sink.write(request.screen ? continuations_as_text(picture, *request.screen) : continuations_as_svg(picture));
    };
    games.for_each({.on_game = on_kept_rows(request, find::source(request), add_hits),
                    .on_end = on_end,
                    .counts_searched = is_picture});
}

extern const Command kCommand{
    .name = "continuations",
    .arguments = "--pattern FILE [INPUT]...",
    .summary = "what was played next in a shape, and how it fared",
    .description =
        "Adds up the hits of find by the next move inside the diagram, and draws the diagram with a "
        "letter for each. --where selects among the hits, by the columns of find.",
    .formats = "text|svg|csv|tsv|jsonl|table",
    .examples = {{{"sgftally continuations --pattern corner.txt games.zip", "what is played here"},
                  {R"(sgftally continuations --pattern corner.txt -w "year >= 2017" games/)", "lately"},
                  {"sgftally continuations --pattern corner.txt games/ -o next.svg", "as a picture"}}},
    .options = takes::kTable | takes::kSelection | takes::kPatternToFind | takes::kAllVariations | takes::kAscii,
    .table = &kTable,
    .prepare = prepare,
    .run = run,
};

}  // namespace sgftally::commands::continuations
