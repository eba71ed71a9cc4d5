#include "commands/continuations.hpp"

#include "commands/find.hpp"
#include "commands/output_format.hpp"
#include "commands/table_writer.hpp"
#include "draw/continuations.hpp"

namespace sgftally {

void ContinuationSums::add(const Hit& hit, std::string_view winner, Color player) {
    ++hits_;
    if (!hit.next.exists()) return;
    const Color mover = hit.next_mover();
    if (mover == player) {
        ++own_;
    } else {
        ++others_;
    }
    Continuation& sum = by_move_.try_emplace({hit.next.color, hit.next.point}, Continuation{hit.next}).first->second;
    ++sum.hits;
    if (hit.next_move == hit.move + 1) ++sum.at_once;
    if (winner == color_letter(mover)) ++sum.wins;
    if (winner == color_letter(opponent(mover))) ++sum.losses;
}

std::string ContinuationSums::whose(std::string_view player) const {
    if (own_ + others_ == 0) return {};
    if (others_ == 0) return fmt::format("These are the moves of {} alone.", player);
    if (own_ == 0) return fmt::format("These are the moves of the opponents of {}.", player);
    return fmt::format(
        "These are both sides' moves in the games of {}. For that player's alone, add --where \"next_own = 1\".",
        player);
}

std::vector<Continuation> ContinuationSums::ranked() const {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
    std::vector<Continuation> list;
    list.reserve(by_move_.size());
    for (const auto& [move, sum] : by_move_) list.push_back(sum);
    std::ranges::stable_sort(list, std::greater{}, &Continuation::hits);
    std::map<Point, std::size_t> places;
    for (Continuation& one : list) {
        const std::size_t place = places.try_emplace(one.move.point, places.size()).first->second;
        one.label = kLetters.substr(std::min(place, kLetters.size()), 1);
    }
    return list;
}

}  // namespace sgftally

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

void write_table(const Request& request, std::span<const Continuation> ranked, Sink& sink) {
    TableOutput table(request, sink);
    table.begin();
    Batch batch;
    in_batches(ranked, [&](std::span<const Continuation> some) {
        fill_batch(request.arrangement.columns, ContinuationRows{{some.size()}, some}, first_rows(some.size()), batch);
        table.add(batch);
    });
    table.end();
}

void write_picture(const Request& request, const Pattern& pattern, const ContinuationSums& sums, const Counts& counts,
                   Sink& sink) {
    const std::vector<std::string>& players = request.options.players;
    const ContinuationsPicture picture{.pattern = pattern,
                                       .ranked = sums.ranked(),
                                       .games_searched = counts.searched,
                                       .games_found = counts.kept,
                                       .hits = sums.hits(),
                                       .whose = players.empty() ? "" : sums.whose(printable(players.front()))};
    sink.write(request.screen ? continuations_as_text(picture, *request.screen) : continuations_as_svg(picture));
}

void prepare(Request& request) {
    prepare_format(request);
    prepare_screen(request);
    find::prepare_search(request);
    prepare_columns(request);
    request.needs |= needs::kGameInfo;
}

Work work(const Request& request, Sink& sink) {
    const bool is_picture = is_one_of(request.format, "text svg");
    const auto sums = std::make_shared<ContinuationSums>();
    const auto add_hits = [sums](const GameRows& rows, RowNumbers kept, Output& out) {
        std::vector<Hit> hits;
        for (const std::uint32_t row : kept) hits.push_back(static_cast<const find::HitRows&>(rows).hits[row]);
        const auto add = [sums, hits, winner = std::string(rows.game.info().winner()),
                          player = rows.game.player_color] {
            for (const Hit& hit : hits) sums->add(hit, winner, player);
        };
        out.in_order(add, hits.size() * sizeof(Hit));
    };
    const auto on_end = [&request, &sink, sums, is_picture](const Counts& counts) {
        const ContinuationSums all = std::exchange(*sums, {});
        if (is_picture && request.pattern) {
            write_picture(request, *request.pattern, all, counts, sink);
        } else {
            write_table(request, all.ranked(), sink);
        }
    };
    return {.on_game = on_kept_rows(request, find::source(request), add_hits),
            .on_end = on_end,
            .counts_searched = is_picture};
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
    .work = work,
};

}  // namespace sgftally::commands::continuations
