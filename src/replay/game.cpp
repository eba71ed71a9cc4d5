#include "replay/game.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace sgftally {
namespace {

void warn_of_faults(const Game& game, const Step& step, std::uint32_t move) {
    const auto warn = [&](Step::Fault fault, Code code, const auto& describe) {
        if ((step.faults & fault) != 0) game.findings.add(code, {game.record.nodes[step.node].offset, move}, describe);
    };
    const auto side = [&] { return say_color(step.move.color); };
    const auto point = [&] { return point_name(step.move.point, game.record.size); };
    warn(Step::occupied, code::kOccupied,
         [&] { return say("occupied", "{} plays on {}, which is occupied", side(), point()); });
    if (!game.record.allows_suicide) {
        warn(Step::suicide, code::kSuicide, [&] {
            return say("suicide", "{0} plays on {1}, which is suicide and loses {3}", side(), point(), step.lost,
                       EnglishOnly{counted(step.lost, "stone")});
        });
    }
    warn(Step::ko, code::kKo,
         [&] { return say("ko", "{} plays on {}, which retakes the ko at once", side(), point()); });
}

/// Nothing if the line has the first of the moves.
std::optional<Sentence> describe_past_the_end(const Game& game, MoveRange moves, std::uint32_t number) {
    const Line& line = game.record.lines[number];
    if (moves.in(line).first <= line.moves) return std::nullopt;
    const Sentence whose = number == 0 ? say("the-game", "the game") : say("the-variation", "the variation");
    return say("past-the-end", "--move is {0}, and {1} has {3}", moves.first, whose, line.moves,
               EnglishOnly{counted(line.moves, "move")});
}

}  // namespace

Sentence say_color(Color color) { return color == Color::black ? say("black", "Black") : say("white", "White"); }

void require_scope(const Game& game, const Scope& scope) {
    const std::vector<Line>& lines = game.record.lines;
    if (scope.variation >= lines.size()) {
        const Sentence has = lines.size() == 1 ? say("only-main-line", "only its main line")
                                               : say("variations-to", "variations 0 to {}", lines.size() - 1);
        throw Error(code::kBadSelection,
                    say("no-such-variation", "--variation is {}, and the game has {}", scope.variation, has));
    }
    if (const auto fault = describe_past_the_end(game, scope.moves, static_cast<std::uint32_t>(scope.variation)))
        throw Error(code::kBadSelection, *fault);
}

void warn_if_past_the_end(const Game& game, MoveRange moves, std::uint32_t line) {
    if (const auto fault = describe_past_the_end(game, moves, line)) game.findings.add(code::kNothingThere, {}, *fault);
}

Region require_region(const std::optional<Crop>& crop, Size board, const PointSet& points) {
    if (!crop) return {{}, board.last_point()};
    if (const std::optional<Region> region = crop->on(board, points)) return *region;
    throw Error(code::kBadSelection, say("region-off-board", "--region leaves the board, which is {}:{}",
                                         point_name({}, board), point_name(board.last_point(), board)));
}

Sentence describe_missing_stone(const TypedPoint& typed, Size size, std::string_view option) {
    const Sentence why =
        typed.on(size) ? say("is-empty", "is empty") : say("is-off-board", "is off the {} board", size_name(size));
    return say("no-stone", "--{} must name a stone, and {} {}", EnglishOnly{option}, typed.name(), why);
}

std::optional<PointSet> chosen_dead_in(const Game& game, const Position& position) {
    if (!game.chosen_dead) return std::nullopt;
    PointSet dead;
    for (const Point point : *game.chosen_dead) dead.insert(point);
    return dead & position.all_stones();
}

Point require_stone(const TypedPoint& typed, const Position& position, std::string_view option) {
    const std::optional<Point> point = typed.on(position.size);
    if (point && position.at(*point) != Color::none) return *point;
    throw Error(code::kBadSelection, describe_missing_stone(typed, position.size, option));
}

void warn_of_illegal_moves(const Game& game, std::span<const Step> steps, std::uint32_t first_move) {
    const auto is_illegal = [](const Step& step) { return step.faults != 0; };
    // NOLINTNEXTLINE(modernize-use-ranges): this form is unrolled, and the other is not
    auto step = std::find_if(steps.begin(), steps.end(), is_illegal);
    while (step != steps.end()) {
        warn_of_faults(game, *step, first_move + static_cast<std::uint32_t>(step - steps.begin()));
        step = std::find_if(step + 1, steps.end(), is_illegal);
    }
}

void warn_of_bad_points(const Game& game, std::uint32_t node, std::uint32_t move) {
    for (const BadPoint& bad : of_nodes(game.record.bad_points, node, node + 1)) {
        game.findings.add(code::kBadPoint, {bad.offset, bad.is_move ? std::optional(move) : std::nullopt}, [&] {
            const Sentence outcome = bad.is_move ? say("counts-as-pass", "the move counts as a pass")
                                                 : say("left-out-of-setup", "it is left out of the setup");
            return say("bad-point", "{} is no point of the {} board, so {}", bad.quoted, size_name(game.record.size),
                       outcome);
        });
    }
}

void warn_if_garbled(const Game& game, std::string_view text) {
    const Record& record = game.record;
    if (record.encoding_doubt && !game.has_warned_of_encoding && !is_plain_ascii(text)) {
        game.has_warned_of_encoding = true;
        game.findings.add(code::kUncertainEncoding, {}, [&] {
            return say("uncertain-encoding", "{}; if it comes out garbled, name the right one with --encoding",
                       *record.encoding_doubt);
        });
    }
    if (game.has_warned_of_damage || record.damaged_texts.empty() || !contains(text, kReplacement)) return;
    const auto damaged =
        std::ranges::find_if(record.damaged_texts, [&](const DamagedText& one) { return contains(text, one.context); });
    if (damaged == record.damaged_texts.end()) return;
    game.has_warned_of_damage = true;
    game.findings.add(code::kDamagedText, {damaged->offset}, [] {
        return say("damaged-text", "this text has a character that cannot be read, which is written as U+FFFD");
    });
}

}  // namespace sgftally
