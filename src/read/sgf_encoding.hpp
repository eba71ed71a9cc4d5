// An SGF game must be parsed to learn its encoding, and its encoding decides where some of its values end.
// So it is parsed once without knowing, and again only if that met a place where it matters.
#pragma once

#include "grammar/sgf.hpp"
#include "read/reading.hpp"

namespace sgftally {

class SgfSyntax {
public:
    /// Parses the game at `begin` into `tokens`.
    SgfSyntax(const Text& text, std::size_t begin, std::vector<grammar::Token>& tokens);

    [[nodiscard]] const grammar::SgfGame& game() const { return game_; }
    [[nodiscard]] std::span<const grammar::Token> tokens() const { return tokens_; }

    /// Worked out when it is first asked for.
    const Encoding& encoding();

    /// A value as UTF-8, with its escapes.
    std::string decode(std::string_view value);

private:
    [[nodiscard]] std::vector<Encoding> candidates() const;
    [[nodiscard]] std::size_t losses() const;
    void settle(std::size_t begin);

    const Text& text_;
    std::vector<grammar::Token>& tokens_;
    grammar::SgfGame game_;
    std::optional<Encoding> encoding_;
    bool escapes_second_bytes_ = false;  ///< as writers do that know nothing of the encoding
};

/// Where the game at `begin` ends.
std::size_t skim_in_its_encoding(const Text& text, std::size_t begin);

}  // namespace sgftally
