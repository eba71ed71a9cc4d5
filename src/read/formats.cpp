#include "read/formats.hpp"

#include "grammar/foreign_game.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

// The chat in a server's file may look like SGF, so those formats come first.
constexpr std::array kFormats{&kGibFormat, &kUgfFormat, &kNgfFormat, &kSgfFormat, &kDiagramFormat, &kJudgeFormat};

const Format* detect(std::string_view bytes, bool is_position) {
    for (const Format* format : kFormats) {
        if (format->is_position == is_position && format->recognises(bytes)) return format;
    }
    return nullptr;
}

}  // namespace

void Reading::note_decoding(std::string_view value, const Decoded& decoded, const Encoding& encoding) const {
    record.encoding_doubt = encoding.doubt;
    constexpr std::size_t kMostKept = 16;     // each is looked for in every text that is written
    constexpr std::size_t kContextBytes = 3;  // one East Asian character
    if (decoded.damage == std::string::npos || record.damaged_texts.size() > kMostKept) return;

    // The context has letters only, since signs and blanks may be escaped in the output. The last entry stands for all
    // further damage, so it has no context.
    const std::size_t reach = record.damaged_texts.size() < kMostKept ? kContextBytes : 0;
    const auto is_letter_at = [&, &all = decoded.text](std::size_t at) {
        return at < all.size() && (is_high(all[at]) || is_letter(all[at]));
    };
    std::size_t first = decoded.damage;
    std::size_t past = first + kReplacement.size();
    for (std::size_t bytes = 0; bytes < reach; ++bytes) {
        if (first > 0 && is_letter_at(first - 1)) --first;
        if (is_letter_at(past)) ++past;
    }
    record.damaged_texts.push_back({offset_of(value), decoded.text.substr(first, past - first)});
}

bool warn_of_foreign_game(const Text& text, std::string_view passed_over, Findings& findings) {
    if (trim(passed_over).empty()) return false;
    std::optional<grammar::ForeignGame> game = grammar::find_foreign_game(passed_over);
    if (!game && !text.transcoded_from.empty()) {
        // Bytes that were never UTF-16 have been decoded with the rest, into characters beyond ASCII.
        const auto start = static_cast<std::size_t>(std::ranges::find_if(passed_over, is_high) - passed_over.begin());
        std::string beyond_ascii(passed_over.substr(start));
        std::erase_if(beyond_ascii, std::not_fn(is_high));
        std::string own_bytes;
        Transcoder({}, text.transcoded_from).convert(beyond_ascii, true, own_bytes, "");
        if (grammar::find_foreign_game(own_bytes)) game = {start, {}};
    }
    if (!game) return false;
    findings.add(code::kStrayText, {static_cast<std::size_t>(passed_over.data() - text.bytes.data()) + game->offset},
                 [&] {
                     const Sentence kind = game->format.empty() ? say("another-encoding", "another encoding")
                                                                : say("in-format", "{}", game->format);
                     return say("foreign-game",
                                "a game in {} starts here, and is skipped: a file holds one format, so name the files "
                                "themselves instead of joining them",
                                kind);
                 });
    return true;
}

void inspect_gap(const Text& text, std::size_t begin, std::size_t end, Findings& findings) {
    const std::string_view gap = text.bytes.substr(begin, end - begin);
    if (trim(gap).empty() || warn_of_foreign_game(text, gap, findings)) return;
    if (const std::size_t move = grammar::find_sgf_move(gap); move != std::string_view::npos) {
        findings.add(code::kStrayText, {begin + move},
                     [] { return say("moves-outside-game", "moves stand outside any game, and are skipped"); });
    } else {
        findings.add(code::kOutsideText, {begin + gap.find_first_not_of(kBlanks)},
                     [&] { return fmt::format("{} stands outside any game", quote(trim(gap))); });
    }
}

const Format* find_format(std::string_view name) {
    const auto* const format = std::ranges::find(kFormats, name, &Format::name);
    return format == kFormats.end() ? nullptr : *format;
}

const Format* detect_game_format(std::string_view bytes) {
    return bytes.starts_with("(;") ? &kSgfFormat : detect(bytes, false);
}

const Format* detect_position_format(std::string_view text) { return detect(text, true); }

}  // namespace sgftally
