// The commands that write games and positions, and so have nothing to give without one.
#include "engine/convert_jobs.hpp"
#include "engine/picture_jobs.hpp"
#include "request/output_format.hpp"
#include "request/plans.hpp"
#include "request/selecting.hpp"
#include "request/usage_error.hpp"

namespace sgftally {
namespace {

void plan_games(const Request& request, std::string_view format, Job& job) {
    plan_selection(request, summary_table(), job);
    job.needs_game = true;
    job.extension = extension_of(format);
    job.replay.scope.moves = request.options.moves.value_or(MoveRange::last_move());
}

/// Returns the screen, unless the picture is SVG.
std::optional<Screen> plan_picture(const Request& request, Job& job) {
    const Options& options = request.options;
    const std::string format =
        chosen_format(request, request.command.formats).value_or(options.output_dir && !options.ascii ? "svg" : "text");
    plan_games(request, format, job);
    if (!job.selection.is_empty() || job.name) return screen_for(request, format);
    if (options.inputs.size() > 1 && !options.output_dir)
        throw UsageError("{} draws one game; name one input, select a game, or use --output-dir for a picture of each",
                         request.command.name);
    job.read.only_game = options.read.only_game.value_or(1);
    return screen_for(request, format);
}

}  // namespace

void plan_convert(const Request& request, Job& job) {
    const Options& options = request.options;
    const std::optional<std::string> named = chosen_format(request, options.to.value_or("sgf"));
    if (!named && !options.to) throw UsageError("convert needs --to, or an --output that ends in .sgf");
    const std::string format = named ? *named : options.to.value_or("");
    plan_games(request, format, job);
    if (options.annotate && format != "sgf") throw UsageError("--annotate is for --to sgf");
    if (options.region && format != "diagram") throw UsageError("--region is for --to diagram");
    if (format == "diagram") return convert_to_diagram(job, options.region);
    if (format == "judge") return convert_to_judge(job);
    using enum SgfOptions::Extent;
    const SgfOptions::Extent extent = options.moves ? position : (options.variation ? line : tree);
    convert_to_sgf(job, {extent, options.annotate, request.surroundings.to_terminal});
}

void plan_show(const Request& request, Job& job) {
    const std::optional<Screen> screen = plan_picture(request, job);
    const Options& options = request.options;
    draw_board(job, {options.coords, options.region, options.marks, options.explain, options.mono}, screen);
}

void plan_chart(const Request& request, Job& job) {
    const std::optional<Screen> screen = plan_picture(request, job);
    draw_chart(job, screen);
}

void plan_report(const Request& request, Job& job) {
    if (!request.options.output && !request.options.output_dir)
        throw UsageError("report needs --output FILE.html, or --output-dir");
    plan_games(request, chosen_format(request, "html").value_or("html"), job);
    write_report(job);
}

}  // namespace sgftally
