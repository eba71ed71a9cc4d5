// SGF: bytes in, a flat list of tokens out. sgf.cpp has the standard's rules, and sgf_repair.cpp those for damage.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace sgftally::grammar {

/// All that the grammar knows of an encoding: which bytes lead a character whose later bytes may be `\`, `[` or `]`.
enum class LeadBytes : std::uint8_t {
    none,
    shift_jis,
    all_high,  ///< GBK and Big5
    shifts,    ///< ISO 2022, where all that follows a shift is pairs of ASCII bytes
    unknown,   ///< end each value as early as any encoding would
};

/// Eight bytes, because a game may hold tens of millions.
class Token {
public:
    enum class Kind : std::uint8_t {
        plain_moves,  ///< one whole `;B[pd]` or more, with line breaks at most between them
        node,         ///< `;`
        name,         ///< one value or more follow, unless the text is cut
        value,        ///< without its brackets
        open,         ///< the `(` of a variation
        close,        ///< the `)` of a variation
        // Only from the rules of repair:
        stray,         ///< text that belongs to no property
        bare_bracket,  ///< the first `]` that was kept as text in the value that follows
        spelt_break,   ///< the characters `\r` or `\n` where a line break was meant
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
    static constexpr unsigned kKindBits = 4;

    std::uint32_t offset_;
    std::uint32_t size_and_kind_;
};

inline constexpr std::size_t kMaxNodes = 5'000'000;

struct SgfGame {
    std::size_t end = 0;
    bool closed = true;
    bool too_many_nodes = false;  ///< the tokens stop at the limit
};

inline constexpr std::size_t kPlainMoveSize = std::string_view(";B[pd]").size();

/// Calls `visit` with the start of each `;B[pd]` in the text of a `plain_moves` token.
template <class Visit>
void for_each_plain_move(std::string_view moves, const Visit& visit) {
    const char* const end = moves.data() + moves.size();
    for (const char* at = moves.data(); at != end; at += kPlainMoveSize) {
        while (*at != ';') [[unlikely]]
            ++at;
        visit(at);
    }
}

/// Parses the game that starts at `begin` by the rules of FF[4]. Nothing if it does not keep to them.
/// Like `repair_sgf`, it takes linear time and no stack, and looks at the text after the game too.
std::optional<SgfGame> parse_sgf(std::string_view text, std::size_t begin, LeadBytes lead, std::vector<Token>& tokens);

/// Makes the best of a game that `parse_sgf` rejects. It takes any bytes.
SgfGame repair_sgf(std::string_view text, std::size_t begin, LeadBytes lead, std::vector<Token>& tokens);

/// Where the next game starts at or after `from`, or npos. That is its `(`, or its first `;` if it has none.
std::size_t find_sgf_game(std::string_view text, std::size_t from);

/// Whether a file starts with a node, as it does if only its first `(` is lost.
bool starts_with_sgf_node(std::string_view text);

/// Where the first `;B[` or `;W[` stands in text that should hold no move, or npos.
std::size_t find_sgf_move(std::string_view text);

}  // namespace sgftally::grammar
