#include "request/patterns.hpp"

#include "engine/collector.hpp"
#include "read/diagram_reader.hpp"
#include "request/usage_error.hpp"
#include "text/ascii.hpp"
#include "text/detect.hpp"
#include "text/transcoded_source.hpp"

namespace sgftally {
namespace {

/// Only the first game is replayed, since a second is refused.
class FirstPosition final : public GameWriter {
public:
    explicit FirstPosition(Position* position) : position_(position) {}

    bool write(Facts& facts, Output& /*out*/) override {
        if (facts.game().number > 1)
            throw UsageError(
                "--pattern: {} holds several games, and a pattern is one position; convert --game picks one",
                facts.game().file);
        *position_ = moment_of(facts.game(), {{MoveRange::last_move()}}).position;
        return true;
    }

private:
    Position* position_;
};

/// A record that has lost moves may not end in the position that is meant.
class RefusingMessages final : public Destination {
public:
    void write(std::string_view /*bytes*/) override {}
    void report(const Message& message) override {
        const Code& fault = message.finding.code;
        if (fault.severity == Severity::error || is_one_of(fault.name, "truncated bad-point occupied stray-text"))
            throw UsageError("--pattern: {}", trim(sentence_of(message)));
    }
};

Pattern pattern_of_record(const std::string& name, std::string_view bytes, Size judge_size) {
    Position position;
    Job job;
    job.read.judge_size = judge_size;
    job.write_with<FirstPosition>(&position);
    RefusingMessages messages;
    run_in_memory(job, name, bytes, messages);
    return Pattern::of(position, {{}, position.size.last_point()});
}

Pattern load_pattern(const Request& request, const std::string& path) {
    const std::string name = decode_unlabelled(path);
    std::string bytes;
    try {
        bytes = request.surroundings.read_file(path);
    } catch (const Error& error) {
        throw UsageError("--pattern: {}: {}", name, error.what());
    }
    MemorySource source(bytes);
    const std::optional<Encoding> wide = detect_wide_encoding(source);
    const std::string text = wide ? to_utf8(bytes, *wide) : decode_unlabelled(bytes);
    if (is_record(text)) return pattern_of_record(name, bytes, request.options.read.judge_size);
    try {
        return read_pattern(text);
    } catch (const grammar::SyntaxError& error) {
        const auto offset = static_cast<std::size_t>(error.piece().data() - text.data());
        Locator locator(text, {});
        const Place place = locator.place_of(offset);
        throw UsageError("--pattern: {}:{}:{}: {}\n{}", name, place.line, place.column, error.what(),
                         with_caret(locator.excerpt_at(offset)));
    }
}

}  // namespace

std::vector<Pattern> load_patterns(const Request& request) {
    std::vector<Pattern> patterns;
    patterns.reserve(request.options.patterns.size());
    for (const std::string& path : request.options.patterns) patterns.push_back(load_pattern(request, path));
    return patterns;
}

}  // namespace sgftally
