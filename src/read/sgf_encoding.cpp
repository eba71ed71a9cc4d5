#include "read/sgf_encoding.hpp"

#include "read/sgf_values.hpp"
#include "text/ascii.hpp"
#include "text/detect.hpp"

namespace sgftally {
namespace {

using grammar::LeadBytes;
using grammar::Token;

LeadBytes lead_bytes_of(const Encoding& encoding) {
    if (encoding.family == Encoding::Family::shift_jis) return LeadBytes::shift_jis;
    return encoding.family == Encoding::Family::chinese ? LeadBytes::all_high : LeadBytes::none;
}

LeadBytes first_guess(const Text& text) { return text.encoding ? lead_bytes_of(*text.encoding) : LeadBytes::unknown; }

/// Drops the backslashes that stand between the two bytes of a character.
std::string rejoin_pairs(std::string_view value, LeadBytes lead) {
    std::string joined;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const auto byte = static_cast<unsigned char>(value[at]);
        joined += value[at];
        const bool single = byte < 0x81 || (lead == LeadBytes::shift_jis && byte >= 0xA0 && byte < 0xE0);
        if (single || at + 1 == value.size()) continue;
        at += value[at + 1] == '\\' && at + 2 < value.size() ? 2U : 1U;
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

SgfSyntax::SgfSyntax(const Text& text, std::size_t begin, std::vector<Token>& tokens)
    : text_(text),
      tokens_(tokens),
      game_(grammar::parse_sgf(text.bytes, begin, first_guess(text), tokens)),
      encoding_(text.encoding) {
    if (game_.depends_on_encoding) settle(begin);
}

std::vector<Encoding> SgfSyntax::candidates() const {
    std::string sample;
    std::string_view declared = text_.has_utf8_mark ? "UTF-8" : "";
    std::string_view name;
    for (const Token& token : tokens_) {
        const std::string_view bytes = token.in(text_.bytes);
        if (token.kind() == Token::Kind::name) name = bytes;
        if (token.kind() != Token::Kind::value) continue;
        if (!is_ascii(bytes)) (sample += bytes) += '\n';
        if (declared.empty() && standard_name(std::exchange(name, {})) == "CA") declared = trim(bytes);
    }
    return possible_encodings(sample, declared);
}

/// How much the current parse seems to have swallowed.
std::size_t SgfSyntax::losses() const {
    const auto swallows = [this](const Token& token) {
        return token.kind() == Token::Kind::value && runs_past_its_end(token.in(text_.bytes));
    };
    return static_cast<std::size_t>(std::ranges::count_if(tokens_, swallows)) + (game_.closed ? 0 : 1);
}

void SgfSyntax::settle(std::size_t begin) {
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
        add(encoding, LeadBytes::none);
    }

    // A wrong attempt can run on through all the games that follow. Each gets only so much text more than the
    // cautious parse took, which keeps a collection linear.
    constexpr std::size_t kSlack = 4096;
    const std::string_view trial = text_.bytes.substr(0, game_.end + 4 * (game_.end - begin) + kSlack);
    const Attempt* best = &attempts.front();
    std::size_t fewest = std::string_view::npos;
    for (const Attempt& attempt : attempts) {
        if (attempts.size() == 1 || fewest == 0) break;
        game_ = grammar::parse_sgf(trial, begin, attempt.lead, tokens_);
        if (const std::size_t lost = losses(); lost < fewest) {
            fewest = lost;
            best = &attempt;
        }
    }
    game_ = grammar::parse_sgf(text_.bytes, begin, best->lead, tokens_);
    encoding_ = best->encoding;
    escapes_second_bytes_ = best->lead != lead_bytes_of(best->encoding);
}

const Encoding& SgfSyntax::encoding() {
    if (!encoding_) encoding_ = candidates().front();
    return *encoding_;
}

std::string SgfSyntax::decode(std::string_view value) {
    if (is_ascii(value)) return std::string(value);
    const Encoding& from = encoding();
    return escapes_second_bytes_ ? to_utf8(rejoin_pairs(value, lead_bytes_of(from)), from) : to_utf8(value, from);
}

std::size_t skim_in_its_encoding(const Text& text, std::size_t begin) {
    const grammar::SgfGame game = grammar::skim_sgf(text.bytes, begin, first_guess(text));
    if (!game.depends_on_encoding) return game.end;
    std::vector<Token> tokens;
    return SgfSyntax(text, begin, tokens).game().end;
}

}  // namespace sgftally
