// SGF: bytes in, a flat list of tokens out.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sgftally::grammar {

/// All that the grammar knows of an encoding: which bytes lead a pair whose second byte may be `\`, `[` or `]`.
enum class LeadBytes : std::uint8_t {
    none,
    shift_jis,
    all_high,  ///< GBK and Big5
    unknown,   ///< end each value as early as any encoding would, and say whether it mattered
};

/// Eight bytes, because a game may hold tens of millions.
class Token {
public:
    enum class Kind : std::uint8_t {
        plain_moves,   ///< one whole `;B[pd]` or more, with line breaks at most between them
        node,          ///< `;`
        name,          ///< one value or more follow, unless the text is cut
        value,         ///< without its brackets
        open,          ///< the `(` of a variation
        close,         ///< the `)` of a variation
        stray,         ///< text that belongs to no property
        bare_bracket,  ///< the first `]` that was kept as text in the value that follows
    };

    Token(Kind kind, std::ptrdiff_t offset, std::size_t size)
        : offset_(static_cast<std::uint32_t>(offset)),
          size_and_kind_(static_cast<std::uint32_t>(size << kKindBits) | static_cast<std::uint32_t>(kind)) {}

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(size_and_kind_ % (1U << kKindBits)); }
    [[nodiscard]] std::uint32_t offset() const { return offset_; }
    [[nodiscard]] std::string_view in(std::string_view text) const {
        return {text.data() + offset_, size_and_kind_ >> kKindBits};
    }

private:
    static constexpr unsigned kKindBits = 3;

    std::uint32_t offset_;
    std::uint32_t size_and_kind_;
};

inline constexpr std::size_t kMaxNodes = 5'000'000;

struct SgfGame {
    std::size_t end = 0;
    bool closed = false;
    bool too_many_nodes = false;  ///< the tokens stop at the limit
    bool depends_on_encoding = false;
};

/// Calls `visit` with the start of each `;B[pd]` in the text of a `plain_moves` token.
template <class Visit>
void for_each_plain_move(std::string_view moves, const Visit& visit) {
    constexpr std::size_t kMoveSize = 6;
    for (const char *at = moves.data(), *end = at + moves.size(); at != end;) {
        if (*at == ';') [[likely]] {
            visit(at);
            at += kMoveSize;
        } else {
            ++at;
        }
    }
}

/// Where the next game starts at or after `from`, or npos.
std::size_t find_sgf_game(std::string_view text, std::size_t from);

/// Parses the game that starts at `begin`. It takes any bytes, in linear time and without recursion.
/// The text after the game is needed too, because it helps to decide where a value ends.
SgfGame parse_sgf(std::string_view text, std::size_t begin, LeadBytes lead, std::vector<Token>& tokens);

/// The same rules without tokens: how the framer finds where a game ends.
SgfGame skim_sgf(std::string_view text, std::size_t begin, LeadBytes lead);

/// Where the first `;B[` or `;W[` stands in text that should hold no move, or npos.
std::size_t find_sgf_move(std::string_view text);

}  // namespace sgftally::grammar
