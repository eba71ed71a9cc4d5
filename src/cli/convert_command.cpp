#include "cli/output_format.hpp"
#include "cli/planning.hpp"
#include "cli/usage_error.hpp"
#include "write/judge_writer.hpp"
#include "write/sgf_writer.hpp"

namespace sgftally {
namespace {

void plan_convert(const Command& command, const Options& options, Plan& plan) {
    if (!options.to) throw UsageError("convert needs --to sgf or --to judge");
    refuse_all_variations(command, options);
    refuse_move_range(command, options);
    plan.destination.extension = extension_of(chosen_format(command, options, *options.to).value_or(*options.to));
    plan.needs_game = true;
    const ReplayOptions replay = replay_options(options, MoveRange::last_move());
    if (options.to == "judge") {
        if (options.annotate) throw UsageError("--annotate is for --to sgf");
        return use_writer<JudgeWriter>(plan, replay);
    }
    if (options.variation && !options.moves)
        throw UsageError("--variation needs --move here: without it, the whole tree is written");
    use_writer<SgfWriter>(
        plan, SgfOptions{replay, options.moves.has_value(), options.annotate, plan.destination.is_terminal});
}

}  // namespace

constinit const Command kConvertCommand{
    .name = "convert",
    .arguments = "--to sgf|judge [INPUT]...",
    .summary = "the same game or position in the other format",
    .description =
        "Writes repaired SGF in UTF-8, or one position as judge input. With --move, the SGF too holds "
        "that position alone.",
    .own_options = "to move variation annotate",
    .formats = "",
    .table = std::nullopt,
    .examples = {{{"sgftally convert --to sgf game.gib -o game.sgf", "a server's file as SGF"},
                  {"sgftally convert --to sgf --annotate game.sgf -o notes.sgf", "the totals, for any SGF viewer"},
                  {"sgftally convert --to judge -m 50 game.sgf", "the board after move 50, as judge input"}}},
    .complete = plan_convert,
};

}  // namespace sgftally
