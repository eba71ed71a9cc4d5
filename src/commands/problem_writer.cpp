#include "commands/problem_writer.hpp"

#include "commands/items.hpp"
#include "draw/worksheet.hpp"
#include "problems/local_reading.hpp"
#include "text/utf8.hpp"
#include "write/sgf_writer.hpp"

namespace sgftally {
namespace {

using ProblemOf = const Problem& (*)(const GameRows&);

Region view_for(const Problem& problem) {
    FightSolver solver;
    return view_of(problem, solver);
}

std::string title_of(CurrentGame& game) { return Heading(game.file, game.number, game.line(), game.info()).title; }

void note_that_none_was_found(const Request& request, Sink& sink) {
    if (request.options.output_dir || request.options.quiet) return;
    sink.report(program_note("no problem was found, so nothing is written"));
}

Work write_sgf_set(const Request& request, RowSource source, ProblemOf problem_of, Sink& sink) {
    const auto make = [problem_of](const GameRows& rows, Row /*row*/) {
        const Problem& problem = problem_of(rows);
        std::string sgf = problem_as_sgf(problem, view_for(problem),
                                         fmt::format("{}, after move {}", title_of(rows.game), problem.move));
        warn_if_garbled(rows.game, sgf);
        return sgf;
    };
    const auto has_any = std::make_shared<bool>(false);
    const auto write = [&sink, has_any](const std::string& sgf) {
        sink.write(sgf);
        *has_any = true;
    };
    const auto end = [&request, &sink, has_any] {
        if (!*has_any) note_that_none_was_found(request, sink);
    };
    return item_work<std::string>(request, std::move(source), {make, write, end});
}

Work write_worksheet(const Request& request, RowSource source, ProblemOf problem_of, Sink& sink) {
    const Language language = request.options.language == "zh" ? Language::chinese : Language::english;
    const auto make = [problem_of, language](const GameRows& rows, Row /*row*/) {
        const Problem& problem = problem_of(rows);
        ProblemSource origin{title_of(rows.game), {}};
        for (const Color color : kColors) origin.players[color] = printable(rows.game.info().player(color));
        SheetEntry entry = sheet_entry(problem, view_for(problem), origin, language);
        warn_if_garbled(rows.game, entry.answer);
        return entry;
    };
    const auto write = [&request, &sink, language](const std::vector<SheetEntry>& entries) {
        if (entries.empty()) {
            note_that_none_was_found(request, sink);
        } else {
            sink.write(worksheet_as_html(entries, request.options.title, language));
        }
    };
    return all_items_work<SheetEntry>(request, std::move(source), make, write);
}

}  // namespace

bool writes_problems(const Request& request) { return is_one_of(request.format, "sgf html"); }

void prepare_problem_writer(Request& request) {
    if ((request.options.title || request.options.language) && request.format != "html")
        throw UsageError("--title and --language are for a worksheet, and the format is {}", request.format);
    if (writes_problems(request)) prepare_items(request);
}

Work problem_work(const Request& request, RowSource source, ProblemOf problem_of, Sink& sink) {
    return (request.format == "sgf" ? write_sgf_set : write_worksheet)(request, std::move(source), problem_of, sink);
}

}  // namespace sgftally
