// The app's interface to the library: jobs that can be interrupted, on a collection that stays in memory or on a text.
// app/engine/worker.js drives it.
#include "cli/command_line.hpp"
#include "input/unpacker.hpp"
#include "network/built_in.hpp"
#include "run/run.hpp"
#include "web/jobs.hpp"
#include "write/analyzed_game.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

namespace sgftally::web {
namespace {

using emscripten::val;

/// "Bpd" is a move, and "B" a pass.
Move move_from(const std::string& word) {
    const std::vector<Point> points = points_in(std::string_view(word).substr(1));
    return {points.empty() ? kPass : points.front(), word.front() == 'B' ? Color::black : Color::white};
}

/// A pattern is given as its text, in place of a file's name.
Pattern typed_pattern(const std::string& text, Size judge_size) { return parse_pattern("diagram", text, judge_size); }

/// One command line. Its bytes and its messages go to the `write` and `report` of a listener in JavaScript.
class Job final : Sink {
public:
    /// app/engine/jobs.js describes the `source`.
    Job(val words, val source, val listener)
        : words_(std::move(words)), source_(std::move(source)), listener_(std::move(listener)) {}

    /// Works for about so long. Returns "more", "done", "full" if memory has run out, or else its failure as JSON.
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
        return sentence_json(sentence_of(error)).dump();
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
        if (source_.hasOwnProperty("moves"))
            std::ranges::transform(emscripten::vecFromJSArray<std::string>(source_["moves"]),
                                   std::back_inserter(moves_), move_from);
        const Color to_move =
            source_.hasOwnProperty("toMove") ? move_from(source_["toMove"].as<std::string>()).color : Color::none;
        const Work work =
            with_notes(kind.name == "analyze" ? Work{write_review()} : kind.work({request_, *this, moves_, to_move}));
        if (source_.hasOwnProperty("games")) {
            const auto places = emscripten::convertJSArrayToNumberVector<std::uint32_t>(source_["games"]);
            resume_ = collection().revisit(request_, work, places, *this);
        } else if (source_.hasOwnProperty("paths")) {
            resume_ = add_files(work);
        } else {
            resume_ = [this, work] {
                run(request_, work, {{"position"}, std::nullopt, {{"position", source_["text"].as<std::string>()}}},
                    *this);
                return false;
            };
        }
    }

    Resumable add_files(const Work& work) {
        const Inputs inputs{emscripten::vecFromJSArray<std::string>(source_["paths"])};
        const double most_games = static_cast<double>(collection().size()) + source_["mostGames"].as<double>();
        return [most_games, resume = collection().add(request_, work, inputs, *this)] {
            return static_cast<double>(collection().size()) < most_games && resume();
        };
    }

    /// What the page has of one kind for the game that is being worked on, as text.
    [[nodiscard]] std::optional<std::string> note(const char* kind) const {
        if (!source_.hasOwnProperty(kind)) return std::nullopt;
        const val text = source_[kind].call<val>("get", source_.hasOwnProperty("games") ? collection().current() : 0U);
        return text.isUndefined() ? std::nullopt : std::optional(text.as<std::string>());
    }

    /// Nothing unless it has an analysis for each row.
    [[nodiscard]] std::vector<Analysis> review_of(CurrentGame& game) const {
        std::vector<Analysis> analyses = review_from(Json::parse(note("reviews").value_or("[]")));
        if (analyses.size() != game.record.lines.front().moves + 1) analyses.clear();
        return analyses;
    }

    /// Gives each game the review and the dead stones that the page has for it. No job makes a review of its own, which
    /// would take a minute and could not be stopped.
    [[nodiscard]] Work with_notes(Work work) const {
        work.evaluate = nullptr;
        if (source_.hasOwnProperty("reviews")) {
            work.evaluate = [this](CurrentGame& game, Evaluations& evaluations) {
                const std::vector<Analysis> analyses = review_of(game);
                if (!analyses.empty() && game.line() == 0) evaluations.adopt(game.sequence().steps, analyses);
            };
        }
        if (source_.hasOwnProperty("dead")) {
            work.on_game = [this, on_game = work.on_game](CurrentGame& game, Output& out) {
                const std::optional<std::string> dead = note("dead");
                game.chosen_dead = dead ? std::optional(points_in(*dead)) : std::nullopt;
                return on_game(game, out);
            };
        }
        return work;
    }

    /// What `analyze` writes, with the page's review. A game without one, or with its own, is written as it is.
    [[nodiscard]] std::function<bool(CurrentGame&, Output&)> write_review() const {
        return [this](CurrentGame& game, Output& out) {
            const SgfStyle style{is_one_of(game.format, "gib ngf ugf")};
            if (!game.evaluations().are_adopted()) {
                write_sgf(game.record, std::nullopt, style, out);
            } else {
                append(out.bytes(),
                       analyzed_sgf(game.record, review_of(game), fmt::format("sgftally, {}", network::kName), style));
            }
            return true;
        };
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
                        {"cause", sentence_json(finding.sentence)}};
        listener_.call<void>("report", json.dump());
        const bool is_loss =
            finding.code.severity == Severity::error || (finding.code.severity == Severity::warning && !game);
        if (is_loss && source_.hasOwnProperty("paths")) collection().add_loss(message);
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
    std::vector<Move> moves_;
    Resumable resume_;
    Buffer bytes_;
    std::uint64_t games_done_ = 0;
};

/// The columns of a command's table, as JSON.
std::string columns_of(const std::string& command) {
    const Table& table = *find_command(command)->table;
    Json columns = Json::array();
    for (const Column* const column : table.columns) {
        const bool needs_player = (column->needs & needs::kPlayer) != 0;
        columns.push_back({{"name", column->name}, {"help", column->help}, {"needsPlayer", needs_player}});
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
                {"isNumbered", !sequence.empty()},
                {"edges", {{"top", edges.top}, {"bottom", edges.bottom}, {"left", edges.left}, {"right", edges.right}}}}
        .dump();
} catch (const UsageError& error) {
    return Json{{"fault", sentence_json(sentence_of(error))}}.dump();
}

/// Whether a file in a folder is read. One that is named by itself always is.
bool is_read_in_folder(const std::string& path) { return kind_of_name(path) != NameKind::other; }

}  // namespace

EMSCRIPTEN_BINDINGS(app) {  // NOLINT: the names and the casts are the macro's
    emscripten::class_<Job>("Job")
        .constructor<val, val, val>()
        .function("advance", &Job::advance)
        .function("gamesDone", &Job::games_done);
    emscripten::function("columnsOf", columns_of);
    emscripten::function("patternOf", pattern_of);
    emscripten::function("isReadInFolder", is_read_in_folder);
}

}  // namespace sgftally::web
