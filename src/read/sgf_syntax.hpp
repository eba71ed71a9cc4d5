// An SGF game must be parsed to learn its encoding, and its encoding decides where some of its values end.
// So it is parsed once without knowing, and again only if it has a place where that may matter.
#pragma once

#include "read/formats.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

namespace sgftally {

/// One game's tokens, by the rules of FF[4] or else by those of repair. A thread may hold one at a time.
class SgfSyntax {
public:
    using LeadBytes = grammar::LeadBytes;
    using Token = grammar::Token;

    SgfSyntax(const Text& text, std::size_t begin) : text_(text), begin_(begin), encoding_(text.encoding) {
        const auto known = std::ranges::lower_bound(text.parsed.games, begin, {}, &ParsedGames::Game::begin);
        if (known != text.parsed.games.end() && known->begin == begin) {
            game_ = known->game;
            tokens_ = std::span(text.parsed.tokens).subspan(known->first_token, known->tokens);
            return;
        }
        const bool is_valid = parse(text.bytes, encoding_ ? lead_bytes_of(*encoding_) : LeadBytes::unknown);
        const std::string_view game = text.bytes.substr(begin, game_.end - begin);
        if (!encoding_ && (is_valid ? may_hide_syntax(game) : !is_plain_ascii(game))) settle_encoding();
    }

    [[nodiscard]] const grammar::SgfGame& game() const { return game_; }
    [[nodiscard]] std::span<const Token> tokens() const { return tokens_; }

    /// Unless it is large, or its parse hung on a guess at its encoding.
    void keep_in(ParsedGames& parsed) const {
        constexpr std::size_t kMostTokens = 100'000;
        if ((encoding_ && !text_.encoding) || tokens_.size() > kMostTokens) return;
        parsed.games.push_back({begin_, game_, parsed.tokens.size(), tokens_.size()});
        parsed.tokens.insert(parsed.tokens.end(), tokens_.begin(), tokens_.end());
    }

    /// Worked out when it is first asked for.
    const Encoding& encoding() {
        if (!encoding_) encoding_ = candidates().front();
        return *encoding_;
    }

    /// A value as UTF-8, with its escapes. It is good until the next call.
    std::string_view decode(std::string_view value) {
        if (is_plain_ascii(value)) return value;
        const Encoding& from = encoding();
        decoded_ = sgftally::decode(escapes_second_bytes_ ? rejoin_pairs(value, lead_bytes_of(from)) : value, from);
        return decoded_.text;
    }

    /// All that is known of the last value that was not plain ASCII.
    [[nodiscard]] const Decoded& decoded() const { return decoded_; }

private:
    static LeadBytes lead_bytes_of(const Encoding& encoding) {
        switch (encoding.family) {
            case Encoding::Family::shift_jis: return LeadBytes::shift_jis;
            case Encoding::Family::chinese: return LeadBytes::all_high;
            case Encoding::Family::shifting: return LeadBytes::shifts;
            default: return LeadBytes::none;
        }
    }

    /// Whether a game that keeps to FF[4] would still be parsed otherwise under some encoding.
    static bool may_hide_syntax(std::string_view game) {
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
    static std::string rejoin_pairs(std::string_view value, LeadBytes lead) {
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
    static bool runs_past_its_end(std::string_view value) {
        if (grammar::find_sgf_move(value) != std::string_view::npos || value.ends_with("[1")) return true;
        const std::size_t escape = value.rfind(R"(\\])");
        if (escape == std::string_view::npos || escape == 0 || !is_high(value[escape - 1])) return false;
        const std::string_view rest = trim(value.substr(escape + 3));
        const std::string_view name = rest.substr(0, rest.find('['));
        return !name.empty() && name != rest && std::ranges::all_of(name, is_upper);
    }

    /// Returns whether the game keeps to FF[4].
    bool parse(std::string_view bytes, LeadBytes lead) {
        thread_local std::vector<Token> tokens;  // its memory serves game after game
        const std::optional<grammar::SgfGame> valid = grammar::parse_sgf(bytes, begin_, lead, tokens);
        game_ = valid ? *valid : grammar::repair_sgf(bytes, begin_, lead, tokens);
        tokens_ = tokens;
        return valid.has_value();
    }

    [[nodiscard]] std::vector<Encoding> candidates() const {
        std::string sample;
        std::string stray;
        std::string_view declared = text_.has_utf8_mark ? "UTF-8" : "";
        std::string_view name;
        for (const Token& token : tokens_) {
            const std::string_view bytes = token.in(text_.bytes);
            if (token.kind() == Token::Kind::name) name = bytes;
            if (token.kind() == Token::Kind::stray && !is_ascii(bytes)) (stray += bytes) += '\n';
            if (token.kind() != Token::Kind::value) continue;
            if (!is_plain_ascii(bytes)) (sample += bytes) += '\n';
            if (declared.empty() && standard_name(std::exchange(name, {})) == "CA") declared = trim(bytes);
        }
        return possible_encodings(sample.empty() ? stray : sample, declared);
    }

    /// How much the current parse seems to have swallowed.
    [[nodiscard]] std::size_t losses() const {
        const auto swallows = [this](const Token& token) {
            return token.kind() == Token::Kind::value && runs_past_its_end(token.in(text_.bytes));
        };
        return static_cast<std::size_t>(std::ranges::count_if(tokens_, swallows)) + (game_.closed ? 0 : 1);
    }

    void settle_encoding() {
        struct Attempt {
            Encoding encoding;
            LeadBytes lead;
        };
        std::vector<Attempt> attempts;
        const auto add = [&](const Encoding& encoding, LeadBytes lead) {
            if (std::ranges::find(attempts, lead, &Attempt::lead) == attempts.end())
                attempts.push_back({encoding, lead});
        };
        for (const Encoding& encoding : candidates()) {
            add(encoding, lead_bytes_of(encoding));
            if (encoding.family != Encoding::Family::shifting) add(encoding, LeadBytes::none);
        }

        // A wrong attempt can run on through all the games that follow. Each gets only so much text more than the
        // cautious parse took, which keeps a collection linear.
        constexpr std::size_t kSlack = 4096;
        const std::string_view trial = text_.bytes.substr(0, game_.end + 4 * (game_.end - begin_) + kSlack);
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

    const Text& text_;
    std::size_t begin_;
    std::span<const Token> tokens_;
    grammar::SgfGame game_;
    std::optional<Encoding> encoding_;
    bool escapes_second_bytes_ = false;  ///< as writers do that know nothing of the encoding
    Decoded decoded_;
};

/// Notes the harmless ways in which a game that has been read departs from FF[4]. Only `check --notes` pays for it.
void note_sgf_habits(const Reading& reading, SgfSyntax& syntax);

}  // namespace sgftally
