// The columns and the kinds of cell that the tables of games share.
#pragma once

#include "table/current_game.hpp"
#include "tactics/ladder.hpp"

namespace sgftally {

inline const Dictionary kColorLetters{"B", "W"};

/// `B` or `W`; null for no colour.
inline Word color_word(Color color) {
    static constexpr std::array<std::int32_t, 3> kCodes{0, 1, kNullCode};
    return {&kColorLetters, kCodes[static_cast<std::size_t>(color)]};
}

inline Word ladder_word(Ladder ladder) {
    static const Dictionary words(kLadderNames);
    return {&words, ladder == Ladder::unknown ? kNullCode : static_cast<std::int32_t>(ladder)};
}

// The columns that every table of a game's rows has. They read `GameRows`.
std::span<const Column> origin_columns();   ///< `file` and `game`
std::span<const Column> line_columns();     ///< `variation` and `parent_variation`
std::span<const Column> info_columns();     ///< the board's size and the game information
std::span<const Column> summary_columns();  ///< what a replay of the whole line gives, and the root's properties
std::span<const Column> player_columns();   ///< the game from the side of --player

/// The value of `own`, for a row of that colour.
inline Count is_players(const CurrentGame& game, Color color) {
    return count_if(color != Color::none, color == game.player_color);
}
inline constexpr std::string_view kHelpOfOwn = "1 if the row's colour is that of --player, else 0";

/// The table with one row a game. Selections and file names use its columns too.
extern const Table kSummaryTable;

/// The value of a `prop:XX` column: the node's property, or else the root's.
std::string_view property_or_roots(CurrentGame& game, std::string_view name, std::uint32_t node);

}  // namespace sgftally
