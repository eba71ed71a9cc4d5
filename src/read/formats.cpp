#include "read/formats.hpp"

#include "grammar/gib.hpp"
#include "grammar/judge.hpp"
#include "grammar/ngf.hpp"
#include "grammar/sgf.hpp"
#include "grammar/ugf.hpp"
#include "read/diagram_reader.hpp"
#include "read/judge_reader.hpp"
#include "read/server_readers.hpp"
#include "read/sgf_encoding.hpp"
#include "read/sgf_reader.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

std::size_t find_sgf(const Text& text, std::size_t from) {
    const bool lacks_start = from == 0 && text.starts_file && grammar::starts_with_sgf_node(text.bytes);
    return lacks_start ? text.bytes.find(';') : grammar::find_sgf_game(text.bytes, from);
}

bool holds_sgf(std::string_view bytes) { return find_sgf({bytes}, 0) != kNone; }

std::size_t skim_sgf(const Text& text, std::size_t begin, ParsedGames* parsed) {
    const SgfSyntax syntax(text, begin);
    if (parsed != nullptr) syntax.keep_in(*parsed);
    return syntax.game().end;
}

Encoding sgf_encoding(const Text& text, std::size_t begin) { return SgfSyntax(text, begin).encoding(); }

/// A server's game takes all the text up to the next one.
std::size_t find_adjoining(const Text& text, std::size_t from) {
    return text.bytes.find_first_not_of(kBlanks, from) == kNone ? kNone : from;
}

template <grammar::ServerGame (*Parse)(std::string_view)>
std::size_t skim_server(const Text& text, std::size_t begin, ParsedGames* /*parsed*/) {
    return begin + Parse(text.bytes.substr(begin)).size;
}

template <grammar::ServerGame (*Parse)(std::string_view), Encoding (*Choose)(const Text&, const grammar::ServerGame&)>
Encoding server_encoding(const Text& text, std::size_t begin) {
    return Choose(text, Parse(text.bytes.substr(begin)));
}

std::size_t find_only(const Text& text, std::size_t from) { return from == 0 && !text.bytes.empty() ? 0 : kNone; }

std::size_t skim_whole(const Text& text, std::size_t /*begin*/, ParsedGames* /*parsed*/) { return text.bytes.size(); }

Encoding utf8(const Text& /*text*/, std::size_t /*begin*/) { return {}; }

using grammar::parse_gib, grammar::parse_ngf, grammar::parse_ugf;

// The chat in a server's file may look like SGF, so those formats come first.
constexpr std::array kFormats{
    Format{"gib", grammar::looks_like_gib, find_adjoining, skim_server<parse_gib>, read_gib,
           server_encoding<parse_gib, gib_encoding>},
    Format{"ugf", grammar::looks_like_ugf, find_adjoining, skim_server<parse_ugf>, read_ugf,
           server_encoding<parse_ugf, ugf_encoding>},
    Format{"ngf", grammar::looks_like_ngf, find_adjoining, skim_server<parse_ngf>, read_ngf,
           server_encoding<parse_ngf, ngf_encoding>},
    Format{"sgf", holds_sgf, find_sgf, skim_sgf, read_sgf, sgf_encoding},
    Format{"diagram", looks_like_diagram, find_only, skim_whole, read_diagram, utf8, true},
    Format{"judge", grammar::looks_like_judge, find_only, skim_whole, read_judge, utf8, true},
};

const Format* detect(std::string_view bytes, bool is_position) {
    for (const Format& format : kFormats) {
        if (format.is_position == is_position && format.recognises(bytes)) return &format;
    }
    return nullptr;
}

}  // namespace

const Format* find_format(std::string_view name) {
    const auto* const format = std::ranges::find(kFormats, name, &Format::name);
    return format == kFormats.end() ? nullptr : format;
}

const Format& judge_format() { return kFormats.back(); }

const Format* detect_game_format(std::string_view bytes) {
    return bytes.starts_with("(;") ? find_format("sgf") : detect(bytes, false);
}

const Format* detect_position_format(std::string_view text) { return detect(text, true); }

}  // namespace sgftally
