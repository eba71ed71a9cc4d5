#include "run/collection.hpp"

#include "run/collector.hpp"
#include "run/input_reader.hpp"
#include "run/scanner.hpp"

namespace sgftally {
namespace {

/// A scanner whose outputs go straight to the collector, as they are in order already.
struct SingleThread {
    SingleThread(const Request& request, Work own_work, Sink& sink)
        : work(std::move(own_work)),
          collector(request, work, sink),
          scanner(request, work, [this](TaskOutput& output) { wants_more = collector.take(output); }) {}

    /// Ends one slice of the work, and the request too unless there is more to do. Returns whether it goes on.
    bool end_slice(bool has_more) {
        scanner.end_task(0);
        if (has_more && wants_more) return true;
        collector.finish("sgftally");
        return false;
    }

    Work work;
    Collector collector;
    Scanner scanner;
    bool wants_more = true;
};

/// The chunks of all the inputs, one after another.
class ChunkWalker {
public:
    ChunkWalker(Inputs inputs, const ReadOptions& options) : inputs_(std::move(inputs)), options_(options) {}

    std::optional<Chunk> next() {
        for (;;) {
            if (std::optional<Chunk> chunk = reader_ ? reader_->next() : std::nullopt) return chunk;
            std::optional<InputFile> file = walker_.next();
            if (!file) return std::nullopt;
            reader_.emplace(std::move(*file), inputs_, options_);
        }
    }

    [[nodiscard]] const Walker& files() const { return walker_; }

private:
    Inputs inputs_;
    const ReadOptions& options_;
    Walker walker_{inputs_};
    std::optional<InputReader> reader_;
};

std::size_t bytes_of(const Record& record) {
    return std::span(record.nodes).size_bytes() + std::span(record.lines).size_bytes() +
           std::span(record.setup).size_bytes() + std::span(record.properties).size_bytes() + record.text.size();
}

}  // namespace

Resumable Collection::add(const Request& request, Work work, Inputs inputs, Sink& sink) {
    work.on_game = [this, on_game = work.on_game](CurrentGame& game, Output& out) {
        // The copy is made first, because a replay adds to the findings.
        games_.push_back({&chunks_.back(), game});
        try {
            const bool is_kept = on_game(game, out);
            bytes_ += sizeof(Kept) + bytes_of(game.record);
            return is_kept;
        } catch (...) {
            games_.pop_back();
            throw;
        }
    };
    return [this, &request, &sink, thread = std::make_shared<SingleThread>(request, std::move(work), sink),
            walker = std::make_shared<ChunkWalker>(std::move(inputs), request.options.read)] {
        std::optional<Chunk> chunk = walker->next();
        if (!chunk) {
            const std::optional<Finding> note = walker->files().note_of_other_files();
            if (note && request.environment.tells_person) sink.report({"sgftally", *note});
            return thread->end_slice(false);
        }
        if (bytes_ > most_bytes_) throw std::bad_alloc();
        chunks_.push_back(std::move(*chunk));
        thread->scanner.scan(chunks_.back());
        const bool goes_on = thread->end_slice(true);
        trim_last_chunk();
        return goes_on;
    };
}

/// Gives back the memory that only the first reading needed.
void Collection::trim_last_chunk() {
    Chunk& chunk = chunks_.back();
    if (games_.empty() || games_.back().chunk != &chunk) {
        chunks_.pop_back();
        return;
    }
    Buffer exact;
    append(exact, view(chunk.bytes));
    chunk.bytes = std::move(exact);
    chunk.text.bytes = view(chunk.bytes);
    chunk.text.parsed = {};
    bytes_ += sizeof chunk + chunk.file.size() + chunk.bytes.size();
}

Resumable Collection::revisit(const Request& request, Work work, std::vector<std::uint32_t> places, Sink& sink) {
    // Few enough that the caller can soon stop a slow job.
    const std::size_t games_in_slice = (request.needs & needs::kSearch) != 0 ? 1 : 8;
    const auto thread = std::make_shared<SingleThread>(request, std::move(work), sink);
    if (thread->work.on_message) {
        for (const Message& loss : losses_) thread->scanner.report_again(loss);
    }
    return [this, thread, games_in_slice, places = std::move(places), done = std::size_t{0}]() mutable {
        for (const std::size_t end = std::min(done + games_in_slice, places.size()); done < end; ++done) {
            current_ = places[done];
            const Kept& kept = games_.at(current_);
            thread->scanner.scan_again(*kept.chunk, kept.game);
        }
        return thread->end_slice(done < places.size());
    };
}

}  // namespace sgftally
