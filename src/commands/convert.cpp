#include "commands/output_format.hpp"
#include "read/side_to_move.hpp"
#include "write/sgf_writer.hpp"

#include <fmt/ranges.h>

namespace sgftally::commands::convert {

/// Black's stones on one line and White's on the next, in reading order.
std::string judge_text(const Position& position) {
    std::string text;
    for (const Color color : kColors) {
        std::vector<int> numbers;
        position.stones[color].for_each([&](Point point) { numbers.insert(numbers.end(), {point.row, point.col}); });
        text += fmt::format("{}\n", fmt::join(numbers, " "));
    }
    return text;
}

/// As on Sensei's Library, where it is a picture, and as --pattern reads it. `title` is one line.
std::string diagram_text(const Pattern& pattern, bool is_whites_turn, std::string_view title) {
    const auto [top, bottom, left, right] = pattern.edges;
    const std::string edge =
        fmt::format("$$ {}{:-<{}}{}\n", left ? "+-" : "", "", (2 * pattern.size.width) - 1, right ? "-+" : "");
    std::string text = fmt::format("$${} {}\n{}", is_whites_turn ? 'W' : 'B', title, top ? edge : "");
    for_each_point(pattern.size, [&](Point point) {
        if (point.col == 0) text += left ? "$$ |" : "$$";
        text.append(" ").push_back(sign_of(pattern.at(point)));
        if (point.col == pattern.size.width - 1) text += right ? " |\n" : "\n";
    });
    return bottom ? text + edge : text;
}

std::string position_text(const Request& request, const CurrentGame& game) {
    const auto [position, move, step] = position_at_move(game, request.replay);
    if (request.format == "diagram") {
        const Region region = require_region(request.options.region, position.size, position.all_stones());
        const bool is_whites_turn = side_to_move(game.record, game.line(), move) == Color::white;
        return diagram_text(Pattern::of(position, region), is_whites_turn, fmt::format("Move {}", move));
    }
    if (position.size != Size{}) {
        game.findings.add(code::kSizeNotKept, {}, [&] {
            return say("size-not-kept", "judge input does not say that the board is {}; read it back with --size {}",
                       size_name(position.size), EnglishOnly{sgf_size(position.size)});
        });
    }
    return judge_text(position);
}

/// Judge input and a diagram hold one position, so nothing is written until it is sure that no second game comes.
Work write_only_position(const Request& request, Sink& sink) {
    struct SoFar {
        int games = 0;
        std::string text;
    };
    const auto so_far = std::make_shared<SoFar>();
    const auto refuse_second_game = [&request, so_far] {
        so_far->text.clear();
        ++so_far->games;
        if (so_far->games == 1) return;
        throw Error(code::kBadSelection,
                    fmt::format("{} holds one position, and this is a second game; --game picks one "
                                "game of a file, and --output-dir takes several files",
                                request.format == "judge" ? "judge input" : "a diagram"));
    };
    const auto on_game = [&request, so_far, refuse_second_game](const CurrentGame& game, Output& out) {
        out.in_order(refuse_second_game);  // also if the game turns out not to have the position
        out.in_order([so_far, own = position_text(request, game)] { so_far->text = own; }, sizeof(Position));
        return true;
    };
    const auto on_end = [&sink, so_far](const Counts& /*counts*/) {
        if (!so_far->text.empty()) sink.write(so_far->text);
        so_far->games = 0;
    };
    return {.on_game = on_game, .is_full = [so_far] { return so_far->games > 1; }, .on_end = on_end};
}

/// Writes the position of --move, else the line of --variation, else the whole tree.
void write_as_sgf(const Request& request, CurrentGame& game, Replayer& replayer, Output& out) {
    const Options& options = request.options;
    require_scope(game, request.replay.scope);
    SgfStyle style{is_one_of(game.format, "gib ngf ugf"), request.environment.to_terminal};
    if (options.moves) {
        const PositionAtMove position = position_at_move(game, request.replay);
        const std::size_t start = out.bytes().size();
        write_sgf_position(game.record, game.line(), position, options.annotate, style, out);
        // If the bytes have been handed on already, all the text is checked in their place.
        warn_if_garbled(game, start < out.bytes().size() ? view(out.bytes()).substr(start) : game.record.text);
        return;
    }
    // Without --annotate it still replays, for the warnings.
    if (options.annotate) style.annotations.resize(game.record.nodes.size());
    const auto keep_totals = [&](const Sequence& sequence) {
        if (!options.annotate) return;
        for (const Step& step : sequence.steps) {
            if (step.move.exists()) style.annotations[step.node] = step.liberties;
        }
        const bool is_position = sequence.line == game.line() && sequence.steps.size() == 1;
        if (is_position) style.annotations.front() = sequence.steps.front().liberties;
    };
    replayer.replay(game, {.on_line = keep_totals});
    write_sgf(game.record, options.variation ? std::optional(game.line()) : std::nullopt, style, out);
    warn_if_garbled(game, game.record.text);
}

void prepare(Request& request) {
    const Options& options = request.options;
    const std::optional<std::string> named = chosen_format(request, options.to.value_or("sgf"));
    if (!named && !options.to) throw UsageError("convert needs --to, or an --output that ends in .sgf");
    prepare_games(request, named ? *named : options.to.value_or(""));
    if (options.annotate && request.format != "sgf") throw UsageError("--annotate is for --to sgf");
    if (options.region && request.format != "diagram") throw UsageError("--region is for --to diagram");
    if (request.format != "judge") request.needs |= needs::kProperties;
}

Work work(const Request& request, Sink& sink) {
    if (request.format != "sgf") return write_only_position(request, sink);
    Replayer replayer(
        {{.variation = request.options.variation.value_or(Scope::kAllVariations)}, request.replay.kernel});
    return {[&request, replayer](CurrentGame& game, Output& out) mutable {
        write_as_sgf(request, game, replayer, out);
        return true;
    }};
}

extern const Command kCommand{
    .name = "convert",
    .summary = "the same game or position in another format",
    .description =
        "Writes repaired SGF in UTF-8, or one position as judge input or a text diagram. With --move, "
        "the SGF too holds "
        "that position alone; with only --variation, that line.",
    .examples = {{{"sgftally convert game.gib -o game.sgf", "a server's file as SGF"},
                  {"sgftally convert --annotate game.sgf -o notes.sgf", "the totals, for any SGF viewer"},
                  {"sgftally convert --to judge -m 50 game.sgf", "the board after move 50, as judge input"}}},
    .options = takes::kFilters | takes::kOneVariation | takes::kOneMove | takes::kRegion | takes::kOfConvert,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::convert
