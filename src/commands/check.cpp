#include "commands/table_writer.hpp"
#include "commands/tables.hpp"

namespace sgftally::commands::check {

/// They may be about a file in which there is no game.
struct MessageRows : Rows {
    std::span<const Message> messages;
};

using namespace needs;
using Messages = const MessageRows&;

Integer part_of(const std::optional<Place>& place, std::uint64_t Place::* part) {
    return place ? Integer((*place).*part) : std::nullopt;
}

// clang-format off
constexpr std::array kColumns{
    column("file", kNothing, "the path as given; ARCHIVE/MEMBER in an archive; stdin",
               [](Messages m, Row r) -> std::string_view { return m.messages[r].file; }),
    column("line", kNothing, "from 1; empty if the finding has no place",
               [](Messages m, Row r) { return part_of(m.messages[r].place, &Place::line); }),
    column("line_column", kNothing, "from 1, in characters",
               [](Messages m, Row r) { return part_of(m.messages[r].place, &Place::column); }),
    column("game", kNothing, "the game's number in its file; empty for the file as a whole",
               [](Messages m, Row r) { return Integer(m.messages[r].game); }),
    column("move", kNothing, "the move that it is about, if any",
               [](Messages m, Row r) { return Integer(m.messages[r].finding.where.move); }),
    column("severity", kNothing, "error, warning or note",
               [](Messages m, Row r) { return severity_name(m.messages[r].finding.code.severity); }),
    column("code", kNothing, "the kind of finding, for scripts to match",
               [](Messages m, Row r) { return m.messages[r].finding.code.name; }),
    column("message", kNothing, "the cause, in words that may change",
               [](Messages m, Row r) { return printable(m.messages[r].finding.sentence.text); }),
};
// clang-format on

const Table kTable{"check", "file,line,line_column,game,move,severity,code,message", join_columns({kColumns})};

void prepare(Request& request) {
    if (request.options.read.notes && request.options.quiet) throw UsageError("--notes and --quiet do not go together");
    prepare_format(request);
    prepare_columns(request);
}

Work work(const Request& request, Sink& sink) {
    const auto replay_all = [replayer = Replayer({{.variation = Scope::kAllVariations}, request.replay.kernel})](
                                const Game& game, Output& /*out*/) mutable {
        replayer.replay(game, {});
        return true;
    };
    if (request.format == "text") {
        const auto write_sentence = [&](const Message& message, Output& out) {
            append(out.bytes(), message_as_text(message, request.environment.in_color));
            out.flush_if_full();
        };
        return {.on_game = replay_all,
                .on_message = write_sentence,
                .on_begin = [&] { sink.write(""); },
                .wants_excerpts = request.environment.to_terminal};
    }
    TableWriter writer(request, sink);
    Work table = writer.work();
    table.on_game = replay_all;
    table.on_message = [writer](const Message& message, Output& out) mutable {
        writer.write(MessageRows{{1}, {&message, 1}}, first_rows(1), out);
    };
    return table;
}

extern const Command kCommand{
    .name = "check",
    .summary = "what is wrong with the records",
    .description =
        "Reads and replays every variation, and prints all its findings to standard output. The exit "
        "status is 1 if there is an error or a warning.",
    .formats = "text|csv|tsv|jsonl|table",
    .examples = {{{"sgftally check games/", "each fault, with its file, line and column"},
                  {"sgftally check --notes game.sgf", "also what was odd but harmless"},
                  {"sgftally check games.zip -o faults.csv", "the faults as a table"}}},
    .options = takes::kTable | takes::kOfCheck,
    .table = &kTable,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::check
