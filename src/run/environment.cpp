// What a request gets from outside its options: the patterns in files, the engine, and the choice of kernel.
#include "go/kernel.hpp"
#include "grammar/syntax_error.hpp"
#include "read/diagram_reader.hpp"
#include "read/syntax_cause.hpp"
#include "run/run.hpp"
#include "run/scanner.hpp"
#include "run/threads.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

Sentence describe_faulty_pattern(const Message& message) {
    const std::string english(trim(message_as_text(message)));
    const Sentence& cause = message.finding.sentence;
    if (!message.place) return say("in-pattern", "--pattern: {}", EnglishOnly{english}, cause);
    return say("at-place", "--pattern: {}", EnglishOnly{english}, message.place->line, message.place->column, cause);
}

Pattern pattern_of_record(const std::string& name, std::string_view bytes, Size judge_size) {
    Position position;
    const auto keep_position = [&](const Game& game, Output& /*out*/) {
        if (game.number > 1)
            throw UsageError(
                say("pattern-of-several-games",
                    "--pattern: {} holds several games, and a pattern is one position; convert --game picks one",
                    EnglishOnly{name}));
        position = position_at_move(game, {{MoveRange::last_move()}}).position;
        return true;
    };
    // A record that has lost moves may not end in the position that is meant.
    const auto refuse_faults = [](const TaskOutput& output) {
        for (const GameOutput& game : output.games) {
            for (const Message& message : game.messages) {
                const Code& fault = message.finding.code;
                if (fault.severity == Severity::error ||
                    is_one_of(fault.name, "truncated bad-point occupied stray-text"))
                    throw UsageError(describe_faulty_pattern(message));
            }
        }
    };
    Request request{all_commands().data()};
    request.options.read.judge_size = judge_size;
    Scanner scanner(request, {keep_position}, refuse_faults);
    MemorySource source(bytes);
    ChunkReader chunks({name, &source}, request.options.read);
    while (const std::optional<Chunk> chunk = chunks.next()) scanner.scan(*chunk);
    scanner.end_task(0);
    return Pattern::of(position, {{}, position.size.last_point()});
}

Pattern load_pattern(const std::string& path, Size judge_size) try {
    constexpr std::size_t kMostBytes = std::size_t{16} << 20U;
    const std::string bytes = FileSource(path).read_all(kMostBytes);
    if (bytes.size() > kMostBytes) throw Error(code::kLimit, "the limit is 16 MiB");
    return parse_pattern(decode_unlabelled(path), bytes, judge_size);
} catch (const Error& error) {
    throw UsageError("--pattern: {}: {}", decode_unlabelled(path), error.what());
}

}  // namespace

Pattern parse_pattern(const std::string& name, std::string_view bytes, Size judge_size) {
    MemorySource source(bytes);
    const std::optional<Encoding> wide = detect_wide_encoding(source);
    const std::string text = wide ? to_utf8(bytes, *wide) : decode_unlabelled(bytes);
    if (is_record(text)) return pattern_of_record(name, bytes, judge_size);
    try {
        return read_pattern(text);
    } catch (const grammar::SyntaxError& error) {
        const auto offset = static_cast<std::size_t>(error.piece().data() - text.data());
        Locator locator(text, {});
        const Place place = locator.place_of(offset);
        const Sentence cause =
            say("at-place", "--pattern: {}:{}:{}: {}", EnglishOnly{name}, place.line, place.column, cause_of(error));
        throw UsageError(say("with-caret", "{}\n{}", cause, with_caret(locator.excerpt_at(offset))));
    }
}

Environment process_environment() {
    const std::string_view name = environment_variable("SGFTALLY_KERNEL");
    std::vector<std::string_view> names;
    for (const Kernel& kernel : available_kernels()) {
        if (name.empty() || kernel.name == name)
            return {
                .kernel = &kernel, .load_pattern = load_pattern, .make_engine = make_katago, .share_work = share_work};
        names.push_back(kernel.name);
    }
    throw UsageError("SGFTALLY_KERNEL is {}, and this machine has {}", quote(name), fmt::join(names, ", "));
}

}  // namespace sgftally
