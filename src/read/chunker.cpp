#include "read/chunker.hpp"

#include "read/framer.hpp"
#include "text/ascii.hpp"
#include "text/detect.hpp"
#include "text/transcoded_source.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

/// A batch and its rows fit in a core's second-level cache.
constexpr std::size_t kBatchBytes = std::size_t{96} << 10U;
constexpr std::size_t kMaxJudgeBytes = std::size_t{1} << 20U;

Error too_long() {
    return {code::kLimit,
            "the limit is 64 MiB for one game, or for text with no game in it; the rest of the file is not read"};
}

}  // namespace

Chunker::Chunker(Document document, const ReadOptions& options)
    : document_(std::move(document)), options_(options), next_{.file = document_.name, .format = options.format} {}

std::optional<Batch> Chunker::next() {
    if (done_) return std::nullopt;
    Batch batch;
    try {
        if (document_.problem) throw Error(document_.problem->code, document_.problem->text);
        if (next_.is_first) open();
        for (std::size_t size = next_.bytes.size() + kBatchBytes; !try_cut(batch); size *= 2) {
            if (next_.bytes.size() > kMaxGameBytes + kBatchBytes) throw too_long();
            fill(std::min(size, kMaxGameBytes + 2 * kBatchBytes));
        }
    } catch (const Error& error) {
        batch.file = next_.file;
        batch.findings.push_back(failure_.value_or(error.finding()));
    }
    done_ = batch.is_last;
    return batch;
}

void Chunker::open() {
    std::optional<Encoding>& encoding = next_.text.encoding;
    encoding = options_.encoding ? options_.encoding : detect_wide_encoding(*document_.source);
    if (encoding &&
        (encoding->family == Encoding::Family::transcoded || encoding->family == Encoding::Family::shifting)) {
        note(code::kEncoding, "the text is read as " + encoding->name);
        next_.text.transcoded_from = encoding->name;
        transcoded_ = std::make_unique<TranscodedSource>(*document_.source, *encoding);
        document_.source = transcoded_.get();
        encoding = Encoding{};
    }
    if (document_.source->peek(kByteOrderMark.size()).starts_with(kByteOrderMark)) {
        note(code::kByteOrderMark, "the file starts with a byte-order mark");
        document_.source->skip(kByteOrderMark.size());
        next_.text.has_utf8_mark = true;
    }
}

void Chunker::fill(std::size_t size) {
    Buffer& bytes = next_.bytes;
    try {
        // Most files are small, and get no more room than they need.
        constexpr std::size_t kSmall = 8192;
        const std::size_t at_hand = bytes.size() == 0 ? document_.source->peek(kSmall).size() : kSmall;
        if (at_hand < kSmall) size = at_hand + 1;
        while (!ended_ && bytes.size() < size) {
            const std::size_t wanted = size - bytes.size();
            char* const end = bytes.room(wanted);
            const std::size_t got = document_.source->read({end, wanted});
            bytes.commit(end + got);
            ended_ = got == 0;
        }
    } catch (const Error& error) {
        // A warning is about what follows the text, which is whole.
        const bool is_whole = error.finding().code.severity != Severity::error;
        is_whole ? next_.findings.push_back(error.finding()) : void(failure_ = error.finding());
        ended_ = true;
    }
    if (!ended_) return;

    const std::size_t content = bytes.view().find_last_not_of(std::string_view("\0\x1A", 2)) + 1;
    if (content < bytes.size()) note(code::kPadding, "the file ends with NUL or Ctrl-Z");
    bytes.truncate(content);
    if (!options_.notes) return;
    if (contains(bytes.view(), "\r")) {
        note(code::kLineEnds, "lines end with CR or CRLF");
    } else if (!bytes.view().ends_with('\n')) {
        note(code::kLineEnds, "the last line has no line end");
    }
}

void Chunker::recognise() {
    const bool given = next_.format != nullptr;
    if (!given) next_.format = detect_game_format(next_.bytes.view());
    // Only text that holds no game at all is judge input, so that is known only at its end.
    if (next_.format == &judge_format() || (next_.format == nullptr && ended_)) decode_judge_input();
    if (!ended_ || next_.first_game > 1) return;

    const std::string_view bytes = next_.bytes.view();
    if (next_.format != nullptr && next_.format->find_game({bytes}, 0) != std::string_view::npos) return;
    if (trim(bytes).empty()) throw Error(code::kUnknownFormat, "the input is empty");
    throw Error(
        code::kUnknownFormat,
        given ? fmt::format("there is no {} game in it", to_upper(next_.format->name))
              : fmt::format("this is no SGF, GIB, NGF, UGF or judge input; it starts with {}", quote(trim(bytes))));
}

void Chunker::decode_judge_input() {
    const std::string_view bytes = next_.bytes.view().substr(0, kMaxJudgeBytes + 1);
    const bool too_large = bytes.size() > kMaxJudgeBytes;
    if (!ended_ && !too_large) return;
    const std::string text = next_.text.encoding ? to_utf8(bytes, *next_.text.encoding) : decode_unlabelled(bytes);
    if (next_.format == nullptr && !judge_format().recognises(text)) return;
    if (too_large) throw Error(code::kLimit, "the limit is 1 MiB for judge input; the rest of the file is not read");
    next_.format = &judge_format();
    next_.bytes.truncate(0);
    next_.bytes.append(text);
}

bool Chunker::try_cut(Batch& batch) {
    if (!ended_ && next_.bytes.size() < kBatchBytes) return false;
    recognise();
    if (next_.format == nullptr) return false;

    next_.text.bytes = next_.bytes.view();
    const bool is_whole = ended_ && !failure_;
    const std::size_t size = next_.bytes.size();
    const Cut cut = is_whole && size <= kMaxGameBytes ? Cut{size} : find_cut(*next_.format, next_.text, is_whole);
    if (cut.over_limit && !failure_) failure_ = too_long().finding();
    if (cut.offset == 0 && !ended_ && !failure_) return false;

    batch = std::exchange(next_, {});
    batch.stop = cut.offset;
    if (failure_) batch.findings.push_back(*failure_);
    const std::uint64_t next_game = batch.first_game + cut.games;
    batch.is_last = ended_ || failure_ || (options_.only_game && next_game > options_.only_game);
    if (batch.is_last) return true;

    next_ = {.file = batch.file,
             .is_first = false,
             .format = batch.format,
             .text = batch.text,
             .first_game = next_game,
             .start = Locator(batch.text.bytes, batch.start).place_of(cut.offset)};
    next_.text.starts_file = false;
    next_.bytes.room(size - cut.offset + kBatchBytes);
    next_.bytes.append(batch.text.bytes.substr(cut.offset));
    return true;
}

void Chunker::note(Code code, std::string text) {
    if (options_.notes) next_.findings.push_back({code, {}, std::move(text)});
}

}  // namespace sgftally
