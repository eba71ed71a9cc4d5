#include "read/chunk_reader.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

/// A chunk and its rows fit in a core's second-level cache.
constexpr std::size_t kChunkBytes = std::size_t{96} << 10U;
/// The limit for one game, and for a stretch of text with no game in it.
constexpr std::size_t kMaxGameBytes = std::size_t{64} << 20U;
/// The limit for judge input or a diagram.
constexpr std::size_t kMaxPositionBytes = std::size_t{1} << 20U;

Error too_long() {
    return {code::kLimit,
            say("game-too-large",
                "the limit is 64 MiB for one game, or for text with no game in it; the rest of the file is not read")};
}

}  // namespace

std::optional<Chunk> ChunkReader::next() {
    if (done_) return std::nullopt;
    Chunk chunk;
    try {
        if (document_.problem) throw Error(document_.problem->code, document_.problem->sentence);
        if (next_.is_first) open();
        std::size_t size = next_.bytes.size() + kChunkBytes;
        while (!try_cut(chunk)) {
            if (next_.bytes.size() > kMaxGameBytes + kChunkBytes) throw too_long();
            fill(std::min(size, kMaxGameBytes + (2 * kChunkBytes)));
            size *= 2;
        }
    } catch (const Error& error) {
        chunk.file = next_.file;
        chunk.findings.push_back(failure_.value_or(error.finding()));
    }
    done_ = chunk.is_last;
    return chunk;
}

void ChunkReader::open() {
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

/// Reads until `size` bytes are there, or the stream ends or fails.
void ChunkReader::fill(std::size_t size) {
    Buffer& bytes = next_.bytes;
    try {
        // Most files are small, and get no more room than they need.
        constexpr std::size_t kSmall = 8192;
        const std::size_t at_hand = bytes.size() == 0 ? document_.source->peek(kSmall).size() : kSmall;
        if (at_hand < kSmall) size = at_hand + 1;
        while (!ended_ && bytes.size() < size) {
            const std::size_t wanted = size - bytes.size();
            const std::size_t got = document_.source->read({make_room(bytes, wanted), wanted});
            bytes.resize(bytes.size() + got);
            ended_ = got == 0;
        }
    } catch (const UnreadableTail& error) {
        next_.findings.push_back(error.finding());
        ended_ = true;
    } catch (const Error& error) {
        failure_ = error.finding();
        ended_ = true;
    }
    if (ended_) trim_end();
}

/// Drops the padding at the end of the file, and notes its line ends.
void ChunkReader::trim_end() {
    Buffer& bytes = next_.bytes;
    const std::size_t content = view(bytes).find_last_not_of(std::string_view("\0\x1A", 2)) + 1;
    if (content < bytes.size()) note(code::kPadding, "the file ends with NUL or Ctrl-Z");
    bytes.resize(content);
    if (!options_.notes) return;
    if (contains(view(bytes), "\r")) {
        note(code::kLineEnds, "lines end with CR or CRLF");
    } else if (!view(bytes).ends_with('\n')) {
        note(code::kLineEnds, "the last line has no line end");
    }
}

/// Works out the format. Throws `Error` if the whole text has been read, and there is nothing in it to read.
void ChunkReader::recognise() {
    const bool given = next_.format != nullptr;
    if (!given) next_.format = detect_game_format(view(next_.bytes));
    // Only text that holds no game at all is a position, so that is known only at its end.
    const bool may_be_position = next_.format != nullptr ? next_.format->is_position : ended_;
    if (may_be_position) decode_position();
    if (!ended_ || next_.first_game > 1) return;

    const std::string_view bytes = view(next_.bytes);
    if (next_.format != nullptr && next_.format->find_game({bytes}, 0) != std::string_view::npos) return;
    if (trim(bytes).empty()) throw Error(code::kUnknownFormat, say("empty-input", "the input is empty"));
    throw Error(code::kUnknownFormat,
                given
                    ? say("no-game-of-format", "there is no {} game in it", to_upper(next_.format->name))
                    : say("unknown-format", "this is no SGF, GIB, NGF, UGF, diagram or judge input; it starts with {}",
                          quote(trim(bytes))));
}

void ChunkReader::decode_position() {
    const std::string_view bytes = view(next_.bytes).substr(0, kMaxPositionBytes + 1);
    const bool too_large = bytes.size() > kMaxPositionBytes;
    if (!ended_ && !too_large) return;
    const std::string text = next_.text.encoding ? to_utf8(bytes, *next_.text.encoding) : decode_unlabelled(bytes);
    if (next_.format == nullptr) next_.format = detect_position_format(text);
    if (next_.format == nullptr) return;
    if (too_large)
        throw Error(code::kLimit,
                    say("position-too-large",
                        "the limit is 1 MiB for judge input or a diagram; the rest of the file is not read"));

    next_.bytes.clear();
    append(next_.bytes, text);
}

/// The last place between games in what has been read. `is_whole` says that no more text follows.
ChunkReader::Cut ChunkReader::find_cut(bool is_whole, ParsedGames& parsed) const {
    // Where a game ends can depend on the text after it, and a start that is cut off may not be recognised.
    constexpr std::size_t kLookAhead = 1024;
    const std::size_t size = next_.bytes.size();
    Cut cut;
    std::uint64_t games = 0;
    for (std::size_t end = 0;; ++games) {
        const std::size_t begin = std::min(next_.format->find_game(next_.text, end), size);
        if (begin - end > kMaxGameBytes) return {end, games, true};
        if (begin == size && is_whole) return {size, games};
        if (!is_whole && begin + kLookAhead > size) {
            const bool last_end_is_certain = end + (2 * kLookAhead) <= size;
            return last_end_is_certain ? Cut{end, games} : cut;
        }
        cut = {begin, games};
        if (games == 1 && cuts_after_one_game()) return cut;
        end = next_.format->skim(next_.text, begin, &parsed);
        if (end - begin > kMaxGameBytes) return {begin, games, true};
    }
}

/// Whether to cut after the first game. Each cut copies the rest of what has been read, which after a huge game is
/// too much.
bool ChunkReader::cuts_after_one_game() const {
    return options_.game_by_game && !failure_ && next_.bytes.size() < 8 * kChunkBytes;
}

/// Moves the whole games that have been read into `chunk`. Returns false if more text is needed first.
bool ChunkReader::try_cut(Chunk& chunk) {
    if (!ended_ && next_.bytes.size() < kChunkBytes) return false;
    recognise();
    if (next_.format == nullptr) return false;

    next_.text.bytes = view(next_.bytes);
    const bool is_whole = ended_ && !failure_;
    const std::size_t size = next_.bytes.size();
    ParsedGames parsed;
    const bool takes_all = is_whole && size <= kMaxGameBytes && !cuts_after_one_game();
    const Cut cut = takes_all ? Cut{size} : find_cut(is_whole, parsed);
    if (cut.over_limit && !failure_) failure_ = too_long().finding();
    if (cut.offset == 0 && !ended_ && !failure_) return false;

    const bool has_more = !ended_ || (cuts_after_one_game() && cut.offset < size);
    chunk = std::exchange(next_, {});
    chunk.text.bytes = view(chunk.bytes);
    chunk.stop = cut.offset;
    if (failure_) chunk.findings.push_back(*failure_);
    const std::uint64_t next_game = chunk.first_game + cut.games;
    chunk.is_last = !has_more || failure_ || (options_.only_game && next_game > options_.only_game);
    if (!chunk.is_last) keep_rest(chunk, next_game);
    chunk.text.parsed = std::move(parsed);
    return true;
}

/// What follows the cut starts the next chunk.
void ChunkReader::keep_rest(const Chunk& chunk, std::uint64_t next_game) {
    next_ = {.file = chunk.file,
             .is_first = false,
             .format = chunk.format,
             .text = chunk.text,
             .first_game = next_game,
             .start = Locator(chunk.text.bytes, chunk.start).place_of(chunk.stop)};
    next_.text.starts_file = false;
    next_.bytes.reserve(chunk.bytes.size() - chunk.stop + kChunkBytes);
    append(next_.bytes, chunk.text.bytes.substr(chunk.stop));
}

void ChunkReader::note(Code code, std::string text) {
    if (options_.notes) next_.findings.push_back({code, {}, std::move(text)});
}

}  // namespace sgftally
