// KataGo's analysis engine as a child process, which all the threads of a run share.
#include "read/engine_reply.hpp"
#include "run/run.hpp"
#include "text/ascii.hpp"
#include "text/stop.hpp"

#include <fmt/ranges.h>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace sgftally {
namespace {

std::vector<std::string> command_line(const EngineOptions& options) {
    // This overrides a user's configuration, which may report for either side.
    std::string settings = "reportAnalysisWinratesAs=BLACK";
    if (!options.config) {
        // A graphics card needs many positions at once, and a processor is no slower for them.
        constexpr unsigned kFewestPositions = 16;
        settings += fmt::format(
            ",numAnalysisThreads={0},nnMaxBatchSize={0},numSearchThreadsPerAnalysisThread=1,"
            "nnCacheSizePowerOfTwo=20,nnMutexPoolSizePowerOfTwo=16",
            std::max(2 * usable_cores(), kFewestPositions));
    }
    // With the last option it ends as soon as its input does, and so with this program, however that ends.
    return {options.program,
            "analysis",
            "-model",
            options.model.value_or(""),
            "-config",
            options.config.value_or(std::string(kNullDevice)),
            "-override-config",
            settings,
            "-quit-without-waiting"};
}

/// The most lines of the engine's own that are passed on during a run, and that are shown if it fails.
constexpr std::size_t kMostLines = 5;

/// A line of the engine's, short enough for a message.
std::string shown(std::string_view line) {
    constexpr std::size_t kMostWidth = 300;
    return shorten(decode_unlabelled(trim(line).substr(0, 2 * kMostWidth)), kMostWidth);
}

class KataGo final : public Engine {
public:
    KataGo(EngineOptions options, Sink& sink) : options_(std::move(options)), sink_(sink) {}
    KataGo(const KataGo&) = delete;
    KataGo& operator=(const KataGo&) = delete;

    ~KataGo() override {
        if (!child_) return;
        child_->kill();
        for (std::thread& listener : listeners_) listener.join();
    }

    Reply analyze(const std::string& fields, Size size, std::size_t positions) override {
        std::unique_lock lock(mutex_);
        if (!child_ && failure_.empty()) start();
        ++queries_asked_;
        const std::string id = fmt::to_string(queries_asked_);
        Query& query = queries_[id];
        query.reply.analyses.resize(positions);
        query.missing = positions;
        query.size = size;
        sink_.pace.positions_asked += positions;
        if (failure_.empty()) {
            lock.unlock();
            const std::lock_guard turn(writing_);
            child_->write(fmt::format("{{\"id\":\"{}\",{}}}\n", id, fields));  // the listeners report a dead engine
        }
        if (!lock) lock.lock();
        const auto is_over = [&] {
            return query.missing == 0 || !query.error.empty() || (!failure_.empty() && listening_ == 0);
        };
        constexpr std::chrono::milliseconds kPatience(50);  // until it looks whether the run has been stopped
        while (!changed_.wait_for(lock, kPatience, is_over)) stop_if_asked();

        Query done = std::move(queries_.extract(id).mapped());
        sink_.pace.positions_asked -= done.missing;
        if (done.missing == 0) return std::move(done.reply);
        if (done.error.empty()) throw EngineFailure(failure_ + last_words());
        throw Error(code::kNotAnalyzed, "KataGo cannot take this game: " + done.error);
    }

private:
    struct Query {
        Reply reply;
        Size size;
        std::size_t missing = 0;
        std::string error{};
    };

    void start() try {
        child_ = std::make_unique<ChildProcess>(command_line(options_));
        listening_ = 2;
        for (const Stream stream : {Stream::output, Stream::errors})
            listeners_.emplace_back(&KataGo::listen, this, stream);
    } catch (const std::system_error& error) {
        if (child_) throw;
        failure_ = fmt::format("cannot start {}: {}; --katago says where KataGo is",
                               decode_unlabelled(options_.program), error.code().message());
    }

    /// Hands each line of one of the engine's streams on, until it ends.
    void listen(Stream stream) {
        constexpr std::size_t kLongestLine = std::size_t{16} << 20U;
        std::string text;
        for (bool has_ended = false; !has_ended;) {
            const std::string more = child_->read(stream);
            has_ended = more.empty();
            text += more;
            if (has_ended || text.size() > kLongestLine) text += '\n';
            if (!has_ended && !text.ends_with('\n') && !contains(more, "\n")) continue;
            const std::size_t end = text.rfind('\n');
            const std::lock_guard lock(mutex_);
            for (const std::string_view line : split(std::string_view(text).substr(0, end), '\n')) {
                if (trim(line).empty()) continue;
                if (stream == Stream::output) {
                    take_reply(line);
                } else {
                    take_log_line(line);
                }
            }
            text.erase(0, end + 1);
            if (has_ended && stream == Stream::output) fail("KataGo has ended before its work was done");
            if (has_ended) --listening_;
            changed_.notify_all();
        }
    }

    void take_reply(std::string_view line) {
        // A script that wraps the engine may print lines of its own.
        if (!trim(line).starts_with('{')) return pass_on(line);
        std::optional<EngineReply> parsed = parse_engine_reply(line);
        if (parsed && queries_.contains(parsed->id) && store_reply(*parsed, contains(line, "\"board"))) return;
        if (parsed && !parsed->warning.empty()) return pass_on(parsed->warning);
        fail("KataGo has given an answer that makes no sense: " + shown(line));
    }

    /// Adds a reply to its query. False if the query asked for no such position, or has it already.
    bool store_reply(EngineReply& reply, bool is_about_board) {
        Query& query = queries_.at(reply.id);
        std::vector<Analysis>& analyses = query.reply.analyses;
        if (!reply.warning.empty()) query.reply.warnings.push_back(shown(reply.warning));
        if (!reply.error.empty()) {
            // It says "Must provide an integer from 2 to 19" of a board's side.
            query.error = is_about_board ? "its board is too large or too small. " + reply.error : reply.error;
            return true;
        }
        if (!reply.analysis) return true;
        if (reply.turn >= analyses.size() || analyses[reply.turn].to_move != Color::none) return false;
        analyses[reply.turn] = std::move(*reply.analysis);
        for (const std::string& name : reply.best_line) {
            const std::optional<Point> point = parse_engine_move(name, query.size);
            if (!point) break;
            analyses[reply.turn].best_line.push_back(*point);
        }
        --query.missing;
        ++sink_.pace.positions_done;
        return true;
    }

    void take_log_line(std::string_view line) {
        last_log_lines_.push_back(shown(line));
        if (last_log_lines_.size() > kMostLines) last_log_lines_.erase(last_log_lines_.begin());
        if (contains(line, "WARNING")) pass_on(line);
        if (!is_tuning_ && contains(to_lower(line), "autotuning")) {
            is_tuning_ = true;
            tell("KataGo is tuning itself for this graphics card, which can take many minutes. It does so only once");
        }
    }

    void pass_on(std::string_view line) {
        ++lines_passed_on_;
        if (lines_passed_on_ <= kMostLines) tell("KataGo says: " + shown(line));
    }

    void tell(const std::string& text) {
        if (!options_.is_quiet) sink_.tell(program_note(text));
    }

    void fail(const std::string& cause) {
        if (failure_.empty()) failure_ = cause;
        child_->kill();
    }

    [[nodiscard]] std::string last_words() const {
        return last_log_lines_.empty()
                   ? ""
                   : fmt::format("\nIts last words were:\n    {}", fmt::join(last_log_lines_, "\n    "));
    }

    EngineOptions options_;
    Sink& sink_;
    std::unique_ptr<ChildProcess> child_;  ///< it starts with the first query
    std::vector<std::thread> listeners_;
    std::mutex writing_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::map<std::string, Query> queries_;  ///< by their ids
    std::uint64_t queries_asked_ = 0;
    int listening_ = 0;
    std::string failure_;
    std::vector<std::string> last_log_lines_;  ///< the last lines of its standard error
    std::size_t lines_passed_on_ = 0;
    bool is_tuning_ = false;
};

}  // namespace

std::shared_ptr<Engine> make_katago(const EngineOptions& options, Sink& sink) {
    return std::make_shared<KataGo>(options, sink);
}

}  // namespace sgftally
