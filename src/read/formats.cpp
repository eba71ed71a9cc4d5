#include "read/formats.hpp"

#include "grammar/gib.hpp"
#include "grammar/judge.hpp"
#include "grammar/ngf.hpp"
#include "grammar/sgf.hpp"
#include "grammar/ugf.hpp"
#include "read/judge_reader.hpp"
#include "read/server_readers.hpp"
#include "read/sgf_encoding.hpp"
#include "read/sgf_reader.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

bool holds_sgf(std::string_view bytes) { return grammar::find_sgf_game(bytes, 0) != kNone; }

/// A server's game takes all the text up to the next one.
std::size_t find_adjoining(std::string_view bytes, std::size_t from) {
    return bytes.find_first_not_of(kBlanks, from) == kNone ? kNone : from;
}

template <grammar::ServerGame (*Parse)(std::string_view)>
std::size_t skim_server(const Text& text, std::size_t begin) {
    return begin + Parse(text.bytes.substr(begin)).size;
}

std::size_t find_only(std::string_view bytes, std::size_t from) { return from == 0 && !bytes.empty() ? 0 : kNone; }

std::size_t skim_whole(const Text& text, std::size_t /*begin*/) { return text.bytes.size(); }

// The chat in a server's file may look like SGF, so those formats come first.
constexpr std::array kFormats{
    Format{"gib", grammar::looks_like_gib, find_adjoining, skim_server<grammar::parse_gib>, read_gib, nullptr},
    Format{"ugf", grammar::looks_like_ugf, find_adjoining, skim_server<grammar::parse_ugf>, read_ugf, nullptr},
    Format{"ngf", grammar::looks_like_ngf, find_adjoining, skim_server<grammar::parse_ngf>, read_ngf, nullptr},
    Format{"sgf", holds_sgf, grammar::find_sgf_game, skim_in_its_encoding, read_sgf, inspect_sgf_gap},
    Format{"judge", grammar::looks_like_judge, find_only, skim_whole, read_judge, nullptr},
};

}  // namespace

std::span<const Format> formats() { return kFormats; }

const Format* find_format(std::string_view name) {
    const auto* const format = std::ranges::find(kFormats, name, &Format::name);
    return format == kFormats.end() ? nullptr : format;
}

const Format& judge_format() { return kFormats.back(); }

const Format* detect_game_format(std::string_view bytes) {
    if (bytes.starts_with("(;")) return find_format("sgf");
    for (const Format& format : kFormats) {
        if (&format != &judge_format() && format.recognises(bytes)) return &format;
    }
    return nullptr;
}

}  // namespace sgftally
