// The app's interface to the library: a collection that stays in memory, and jobs on it that can be interrupted.
// app/worker.js drives it, and app/engine.js describes what the jobs write.
#include "cli/command_line.hpp"
#include "commands/continuations.hpp"
#include "commands/counting.hpp"
#include "commands/evaluating.hpp"
#include "report/report.hpp"
#include "run/collection.hpp"
#include "run/run.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

namespace sgftally {
namespace {

using emscripten::val;

/// The games of a worker.
Collection& collection() {
    static Collection games(static_cast<std::size_t>(val::module_property("mostBytes").as<double>()));
    return games;
}

void append_line(Output& out, std::string_view line) {
    append(out.bytes(), line);
    append(out.bytes(), "\n");
}

/// Writes each game's entry in the list, and warns of what is wrong in any of its lines.
Work list_games(const Request& request, Sink& /*sink*/) {
    return {[replayer = Replayer({{.variation = Scope::kAllVariations}, request.replay.kernel}),
             main_line = std::vector<Step>()](CurrentGame& game, Output& out) mutable {
        const auto keep_main_line = [&](const Sequence& sequence) {
            if (sequence.line == 0) main_line.assign(sequence.steps.begin(), sequence.steps.end());
        };
        replayer.replay(game, {.on_line = keep_main_line});
        warn_if_garbled(game, game.record.text);
        append_line(out, list_entry(game, main_line));
        return true;
    }};
}

/// Writes the place of each game that the selection keeps.
Work choose_games(const Request& /*request*/, Sink& /*sink*/) {
    return {[](CurrentGame& /*game*/, Output& out) {
        append_line(out, fmt::to_string(collection().current()));
        return true;
    }};
}

/// Writes what a report holds of a game: its entry, and then its frames.
Work view_game(const Request& request, Sink& /*sink*/) {
    return {[&request](CurrentGame& game, Output& out) {
        warn_if_garbled(game, game.record.text);
        const auto [entry, data] = report_game(game, game.evaluations(), request.replay.kernel, request.options.coords);
        append_line(out, entry);
        append_line(out, data);
        return true;
    }};
}

/// Writes a game's count, as a report holds it.
Work count_again(const Request& request, Sink& /*sink*/) {
    return {[&request](CurrentGame& game, Output& out) {
        const PositionAtMove at = position_at_move(game, request.replay);
        append_line(out, score_json(count_game(game, at, request.options.counting)).dump());
        return true;
    }};
}

/// Does what `find` and `continuations` do, in one pass. It writes each hit, and then all the next moves.
Work search_games(const Request& request, Sink& sink) {
    const auto sums = std::make_shared<ContinuationSums>();
    const auto on_game = [sums, search = PatternSearch(request.pattern.value_or(Pattern{}), request.replay)](
                             CurrentGame& game, Output& out) mutable {
        for (const Hit& hit : search.find(game)) {
            sums->add(hit, game.info().winner());
            fmt::format_to(fmt::appender(out.bytes()), "[{},{},\"{}{}\"]\n", collection().current(), hit.move,
                           sgf_point(hit.region.top_left), sgf_point(hit.region.bottom_right));
        }
        return true;
    };
    const auto on_end = [sums, &sink](const Counts& /*counts*/) {
        Json moves = Json::array();
        for (const auto& [move, label, hits, at_once, wins, losses] : sums->ranked()) {
            moves.push_back({{"color", color_letter(move.color)},
                             {"point", sgf_point(move.point)},
                             {"hits", hits},
                             {"atOnce", at_once},
                             {"wins", wins},
                             {"losses", losses}});
        }
        sink.write(moves.dump() + '\n');
    };
    return {.on_game = on_game, .on_end = on_end};
}

/// A job takes the options of one of the program's commands, and does some work with the request.
struct JobKind {
    std::string_view name;
    std::string_view command;
    Work (*work)(const Request& request, Sink& sink);
};

constexpr std::array kOwnJobs{
    JobKind{"list", "summary", list_games},
    JobKind{"choose", "summary", choose_games},
    JobKind{"view", "show", view_game},
    JobKind{"count", "score", count_again},
    JobKind{"search", "continuations", search_games},
};

/// One of the app's own jobs, or else one of the program's commands with its usual work.
JobKind job_named(std::string_view name) {
    for (const JobKind& job : kOwnJobs) {
        if (job.name == name) return job;
    }
    const Command* const command = find_command(name);
    if (command == nullptr) throw UsageError("there is no command {}", name);
    return {command->name, command->name, work_for};
}

/// A pattern is given as its text, in place of a file's name.
Pattern typed_pattern(const std::string& text, Size judge_size) { return parse_pattern("diagram", text, judge_size); }

/// One command line. Its bytes and its messages go to the `write` and `report` of a listener in JavaScript.
class Job final : Sink {
public:
    /// `source` has the `paths` of files to add to the collection, the places of its `games`, or a `text` to read
    /// alone.
    Job(val words, val source, val listener)
        : words_(std::move(words)), source_(std::move(source)), listener_(std::move(listener)) {}

    /// Works for about so long. Returns "more", "done", "full" if memory has run out, or else the cause of its failure.
    std::string advance(double milliseconds) try {
        const double end = emscripten_get_now() + milliseconds;
        if (!resume_) start();
        bool has_more = resume_();
        while (has_more && emscripten_get_now() < end) has_more = resume_();
        flush();
        return has_more ? "more" : "done";
    } catch (const std::bad_alloc&) {
        flush();
        return "full";
    } catch (const std::exception& error) {
        return printable(error.what(), "\n");
    }

    [[nodiscard]] double games_done() const { return static_cast<double>(games_done_); }

private:
    void start() {
        std::vector<std::string> words = emscripten::vecFromJSArray<std::string>(words_);
        const JobKind kind = job_named(words.front());
        const Command& command = *find_command(kind.command);
        words.erase(words.begin());
        const Environment environment{.tells_person = source_.hasOwnProperty("paths"), .load_pattern = typed_pattern};
        request_ = make_request(command, parse_options(command, words, true), environment);
        const Work work = kind.work(request_, *this);
        if (source_.hasOwnProperty("games")) {
            const auto places = emscripten::convertJSArrayToNumberVector<std::uint32_t>(source_["games"]);
            resume_ = collection().revisit(request_, work, places, *this);
        } else if (source_.hasOwnProperty("paths")) {
            resume_ =
                collection().add(request_, work, {emscripten::vecFromJSArray<std::string>(source_["paths"])}, *this);
        } else {
            resume_ = [this, work] {
                run(request_, work, {{"position"}, std::nullopt, {{"position", source_["text"].as<std::string>()}}},
                    *this);
                return false;
            };
        }
    }

    void write(std::string_view bytes) override { append(bytes_, bytes); }

    void report(const Message& message) override {
        const auto& [file, finding, game, place, excerpt, names_game] = message;
        const Json json{{"file", json_text(file)},
                        {"line", place ? place->line : 0},
                        {"column", place ? place->column : 0},
                        {"game", names_game ? game.value_or(0) : 0},
                        {"move", finding.where.move.value_or(0)},
                        {"severity", severity_name(finding.code.severity)},
                        {"code", finding.code.name},
                        {"text", json_text(finding.text)}};
        listener_.call<void>("report", json.dump());
    }

    void show_progress(const Counts& so_far) override { games_done_ = so_far.games; }

    void flush() {
        listener_.call<void>("write", emscripten::typed_memory_view(
                                          bytes_.size(), reinterpret_cast<const std::uint8_t*>(bytes_.data())));
        bytes_.clear();
    }

    val words_;
    val source_;
    val listener_;

    Request request_;
    Resumable resume_;
    Buffer bytes_;
    std::uint64_t games_done_ = 0;
};

/// The columns of a command's table, as JSON.
std::string columns_of(const std::string& command) {
    const Table& table = *find_command(command)->table;
    Json columns = Json::array();
    for (const Column* const column : table.columns) {
        if ((column->needs & needs::kPlayer) != 0) continue;
        columns.push_back({{"name", column->name}, {"type", type_name(column->type)}, {"help", column->help}});
    }
    return Json{{"columns", std::move(columns)}, {"defaults", split(table.default_columns, ',')}}.dump();
}

/// What a text diagram asks of each point, or the cause why it is no diagram, as JSON.
std::string pattern_of(const std::string& text) try {
    const auto [size, edges, demands, sequence] = typed_pattern(text, {});
    std::string signs;
    for (const Demand demand : demands) signs += sign_of(demand);
    return Json{{"width", size.width},
                {"height", size.height},
                {"signs", signs},
                {"edges", {{"top", edges.top}, {"bottom", edges.bottom}, {"left", edges.left}, {"right", edges.right}}}}
        .dump();
} catch (const UsageError& error) {
    return Json{{"fault", json_text(error.what())}}.dump();
}

}  // namespace

EMSCRIPTEN_BINDINGS(app) {  // NOLINT: the names and the casts are the macro's
    emscripten::class_<Job>("Job")
        .constructor<val, val, val>()
        .function("advance", &Job::advance)
        .function("gamesDone", &Job::games_done);
    emscripten::function("columnsOf", columns_of);
    emscripten::function("patternOf", pattern_of);
}

}  // namespace sgftally
