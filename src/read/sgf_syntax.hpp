// An SGF game must be parsed to learn its encoding, and its encoding decides where some of its values end.
// So it is parsed once without knowing, and again only if it has a place where that may matter.
#pragma once

#include "grammar/sgf.hpp"
#include "read/formats.hpp"

namespace sgftally {

/// One game's tokens, by the rules of FF[4] or else by those of repair. A thread may hold one at a time.
class SgfSyntax {
public:
    SgfSyntax(const Text& text, std::size_t begin);

    [[nodiscard]] const grammar::SgfGame& game() const { return game_; }
    [[nodiscard]] std::span<const grammar::Token> tokens() const { return tokens_; }

    /// Unless it is large, or its parse hung on a guess at its encoding.
    void keep_in(ParsedGames& parsed) const;

    /// Worked out when it is first asked for.
    const Encoding& encoding();

    /// A value as UTF-8, with its escapes. It is good until the next call.
    std::string_view decode(std::string_view value);

    /// All that is known of the last value that was not plain ASCII.
    [[nodiscard]] const Decoded& decoded() const { return decoded_; }

private:
    /// Returns whether the game keeps to FF[4].
    bool parse(std::string_view bytes, grammar::LeadBytes lead);
    [[nodiscard]] std::vector<Encoding> candidates() const;
    [[nodiscard]] std::size_t losses() const;
    void settle_encoding();

    const Text& text_;
    std::size_t begin_;
    std::span<const grammar::Token> tokens_;
    grammar::SgfGame game_;
    std::optional<Encoding> encoding_;
    bool escapes_second_bytes_ = false;  ///< as writers do that know nothing of the encoding
    Decoded decoded_;
};

/// Notes the harmless ways in which a game that has been read departs from FF[4]. Only `check --notes` pays for it.
void note_sgf_habits(const Reading& reading, SgfSyntax& syntax);

}  // namespace sgftally
