#include "read/sgf_syntax.hpp"

#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

using grammar::LeadBytes;

LeadBytes lead_bytes_of(const Encoding& encoding) {
    switch (encoding.family) {
        case Encoding::Family::shift_jis: return LeadBytes::shift_jis;
        case Encoding::Family::chinese: return LeadBytes::all_high;
        case Encoding::Family::shifting: return LeadBytes::shifts;
        default: return LeadBytes::none;
    }
}

/// Whether a game that keeps to FF[4] would still be parsed otherwise under some encoding.
bool may_hide_syntax(std::string_view game) {
    // Most games have none of the three bytes, which one pass that the compiler vectorises can tell.
    std::uint8_t has_any = 0;
    for (const char byte : game)
        has_any |= static_cast<std::uint8_t>(int{byte == '\\'} | int{byte == '\x1B'} | int{byte == '\x0E'});
    if (has_any == 0) return false;
    for (std::size_t at = game.find('\\'); at != std::string_view::npos; at = game.find('\\', at + 1)) {
        if (at > 0 && is_high(game[at - 1])) return true;
    }
    return contains(game, "\x1B") || contains(game, "\x0E");
}

/// Drops the backslashes that stand between the two bytes of a character.
std::string rejoin_pairs(std::string_view value, LeadBytes lead) {
    std::string joined;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const auto byte = static_cast<unsigned char>(value[at]);
        joined += value[at];
        const bool single = byte < 0x81 || (lead == LeadBytes::shift_jis && byte >= 0xA0 && byte < 0xE0);
        if (single || at + 1 == value.size()) continue;
        ++at;
        if (value[at] == '\\' && at + 1 < value.size()) ++at;
        joined += value[at];
    }
    return joined;
}

/// Whether a value holds a move, the next game's GM[1], or a property that follows an escaped second byte.
bool runs_past_its_end(std::string_view value) {
    if (grammar::find_sgf_move(value) != std::string_view::npos || value.ends_with("[1")) return true;
    const std::size_t escape = value.rfind(R"(\\])");
    if (escape == std::string_view::npos || escape == 0 || !is_high(value[escape - 1])) return false;
    const std::string_view rest = trim(value.substr(escape + 3));
    const std::string_view name = rest.substr(0, rest.find('['));
    return !name.empty() && name != rest && std::ranges::all_of(name, is_upper);
}

}  // namespace

SgfSyntax::SgfSyntax(const Text& text, std::size_t begin) : text_(text), begin_(begin), encoding_(text.encoding) {
    const auto known = std::ranges::lower_bound(text.parsed.games, begin, {}, &ParsedGames::Game::begin);
    if (known != text.parsed.games.end() && known->begin == begin) {
        game_ = known->game;
        tokens_ = std::span(text.parsed.tokens).subspan(known->first_token, known->tokens);
        return;
    }
    const bool is_valid = parse(text.bytes, encoding_ ? lead_bytes_of(*encoding_) : LeadBytes::unknown);
    const std::string_view game = text.bytes.substr(begin, game_.end - begin);
    if (encoding_) return;
    const bool depends_on_encoding = is_valid ? may_hide_syntax(game) : !is_plain_ascii(game);
    if (depends_on_encoding) settle_encoding();
}

void SgfSyntax::keep_in(ParsedGames& parsed) const {
    constexpr std::size_t kMostTokens = 100'000;  // so that a huge game is not in memory twice
    const bool is_guessed = encoding_ && !text_.encoding;
    if (is_guessed || tokens_.size() > kMostTokens) return;
    parsed.games.push_back({begin_, game_, parsed.tokens.size(), tokens_.size()});
    parsed.tokens.insert(parsed.tokens.end(), tokens_.begin(), tokens_.end());
}

const Encoding& SgfSyntax::encoding() {
    if (!encoding_) encoding_ = candidates().front();
    return *encoding_;
}

std::string_view SgfSyntax::decode(std::string_view value) {
    if (is_plain_ascii(value)) return value;
    const Encoding& from = encoding();
    decoded_ = sgftally::decode(escapes_second_bytes_ ? rejoin_pairs(value, lead_bytes_of(from)) : value, from);
    return decoded_.text;
}

/// Returns whether the game keeps to FF[4].
bool SgfSyntax::parse(std::string_view bytes, LeadBytes lead) {
    thread_local std::vector<Token> tokens;  // its memory serves game after game
    const std::optional<grammar::SgfGame> valid = grammar::parse_sgf(bytes, begin_, lead, tokens);
    game_ = valid ? *valid : grammar::repair_sgf(bytes, begin_, lead, tokens);
    tokens_ = tokens;
    return valid.has_value();
}

/// The encodings that the game may be in, likeliest first.
std::vector<Encoding> SgfSyntax::candidates() const {
    std::string sample;
    std::string stray;
    std::string_view declared = text_.has_utf8_mark ? "UTF-8" : "";
    std::string_view name;
    for (const Token& token : tokens_) {
        const std::string_view bytes = token.in(text_.bytes);
        if (token.kind() == Token::Kind::name) name = bytes;
        if (token.kind() == Token::Kind::stray && !is_ascii(bytes)) stray.append(bytes).append("\n");
        if (token.kind() != Token::Kind::value) continue;
        if (!is_plain_ascii(bytes)) sample.append(bytes).append("\n");
        if (declared.empty() && standard_name(name) == "CA") declared = trim(bytes);
        name = {};  // only a property's first value counts
    }
    return possible_encodings(sample.empty() ? stray : sample, declared);
}

/// Counts the signs that the current parse has missed the end of a value.
std::size_t SgfSyntax::losses() const {
    const auto swallows = [this](const Token& token) {
        return token.kind() == Token::Kind::value && runs_past_its_end(token.in(text_.bytes));
    };
    return static_cast<std::size_t>(std::ranges::count_if(tokens_, swallows)) + (game_.closed ? 0 : 1);
}

/// Parses the game under each likely encoding, and keeps the first parse with the fewest losses.
void SgfSyntax::settle_encoding() {
    struct Attempt {
        Encoding encoding;
        LeadBytes lead;
    };
    std::vector<Attempt> attempts;
    const auto add = [&](const Encoding& encoding, LeadBytes lead) {
        if (std::ranges::find(attempts, lead, &Attempt::lead) == attempts.end()) attempts.push_back({encoding, lead});
    };
    for (const Encoding& encoding : candidates()) {
        add(encoding, lead_bytes_of(encoding));
        if (encoding.family != Encoding::Family::shifting) add(encoding, LeadBytes::none);
    }

    // A wrong attempt can run on through all the games that follow. So each may read only a few times
    // as far as the first parse did, which keeps the time for a collection linear.
    constexpr std::size_t kFurtherLengths = 4;
    constexpr std::size_t kSlack = 4096;
    const std::string_view trial = text_.bytes.substr(0, game_.end + (kFurtherLengths * (game_.end - begin_)) + kSlack);
    const Attempt* best = &attempts.front();
    std::size_t fewest = std::string_view::npos;
    for (const Attempt& attempt : attempts) {
        if (attempts.size() == 1 || fewest == 0) break;
        parse(trial, attempt.lead);
        if (const std::size_t lost = losses(); lost < fewest) {
            fewest = lost;
            best = &attempt;
        }
    }
    parse(text_.bytes, best->lead);
    encoding_ = best->encoding;
    escapes_second_bytes_ = best->lead != lead_bytes_of(best->encoding);
}

}  // namespace sgftally
