// An SGF game must be parsed to learn its encoding, and its encoding decides where some of its values end.
// So it is parsed once without knowing, and again only if it has a place where that may matter.
#pragma once

#include "read/formats.hpp"

namespace sgftally {

/// One game's tokens, by the rules of FF[4] or else by those of repair. A thread may hold one at a time.
class SgfSyntax {
public:
    using LeadBytes = grammar::LeadBytes;
    using Token = grammar::Token;

    SgfSyntax(const Text& text, std::size_t begin);

    [[nodiscard]] const grammar::SgfGame& game() const { return game_; }
    [[nodiscard]] std::span<const Token> tokens() const { return tokens_; }

    /// Saves the tokens for the thread that reads the game, unless they are many or depend on a guessed encoding.
    void keep_in(ParsedGames& parsed) const;

    /// Worked out when it is first asked for.
    const Encoding& encoding();

    /// A value as UTF-8, with its escapes. It is good until the next call.
    std::string_view decode(std::string_view value);

    /// All that is known of the last value that was not plain ASCII.
    [[nodiscard]] const Decoded& decoded() const { return decoded_; }

private:
    bool parse(std::string_view bytes, LeadBytes lead);
    [[nodiscard]] std::vector<Encoding> candidates() const;
    [[nodiscard]] std::size_t losses() const;
    void settle_encoding();

    const Text& text_;
    std::size_t begin_;
    std::span<const Token> tokens_;
    grammar::SgfGame game_;
    std::optional<Encoding> encoding_;
    bool escapes_second_bytes_ = false;  ///< its writer has escaped second bytes that look like `\` or `]`
    Decoded decoded_;
};

}  // namespace sgftally
