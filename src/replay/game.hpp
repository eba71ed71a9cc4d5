// A game that has been read, the part of it that a command is about, and the warnings that using it draws.
#pragma once

#include "go/board.hpp"
#include "go/notation.hpp"
#include "text/finding.hpp"

namespace sgftally {

/// A record, and where it came from.
struct Game {
    std::string_view file{};
    std::uint64_t number = 1;   ///< within the file
    std::string_view format{};  ///< as --input-format names it
    std::size_t offset = 0;     ///< of its start, in the text that was read
    Record record{};
    mutable Findings findings{};
    /// The stones that a user of the app has called dead at the end of the main line.
    std::optional<std::vector<Point>> chosen_dead{};

    // So that each warning comes once, however often the game is replayed or its text is written.
    mutable std::vector<bool> replayed_lines{};
    mutable bool has_warned_of_encoding = false;
    mutable bool has_warned_of_damage = false;
};

/// Both ends are included.
struct MoveRange {
    static constexpr std::uint64_t kEnd = std::numeric_limits<std::uint64_t>::max();

    std::uint64_t first = 0;
    std::uint64_t last = kEnd;

    static constexpr MoveRange last_move() { return {kEnd, kEnd}; }

    [[nodiscard]] bool is_single() const { return first == last; }
    [[nodiscard]] bool contains(std::uint64_t move) const { return move >= first && move <= last; }

    /// The same range, but with `last_move()` replaced by the number of this line's last move.
    [[nodiscard]] MoveRange in(const Line& line) const {
        return first == kEnd ? MoveRange{line.moves, line.moves} : *this;
    }
};

/// The moves and the variation that --move and --variation choose.
struct Scope {
    static constexpr std::uint64_t kAllVariations = std::numeric_limits<std::uint64_t>::max();

    MoveRange moves{};
    std::uint64_t variation = 0;

    [[nodiscard]] bool has_all_variations() const { return variation == kAllVariations; }

    /// The line that stands for the game: the chosen one, or the main one among all.
    [[nodiscard]] std::uint64_t leading_line() const { return has_all_variations() ? 0 : variation; }
};

/// "Black" or "White", as a value of a sentence.
Sentence say_color(Color color);

/// For commands that have nothing to give otherwise: throws `bad-selection` unless the game has the one variation
/// and the first move of the scope.
void require_scope(const Game& game, const Scope& scope);

/// For commands that then have no rows to give: says so if the line ends before the first of the moves.
void warn_if_past_the_end(const Game& game, MoveRange moves, std::uint32_t line);

/// Gives the part of the board to show; `auto` must include `points`. Throws `bad-selection` if it is off the board.
Region require_region(const std::optional<Crop>& crop, Size board, const PointSet& points);

/// Says why a point that an option names has no stone.
Sentence describe_missing_stone(const TypedPoint& typed, Size size, std::string_view option);

/// The stone that an option names. Throws `bad-selection` if there is none.
Point require_stone(const TypedPoint& typed, const Position& position, std::string_view option);

/// Those of `Game::chosen_dead` that stand in the position.
std::optional<PointSet> chosen_dead_in(const Game& game, const Position& position);

/// `first_move` is the number of the first step.
void warn_of_illegal_moves(const Game& game, std::span<const Step> steps, std::uint32_t first_move);

/// `move` is the number of the node's move, if it has one.
void warn_of_bad_points(const Game& game, std::uint32_t node, std::uint32_t move);

/// Warns if `text`, which goes from the record into the output, may have been decoded wrongly.
void warn_if_garbled(const Game& game, std::string_view text);

}  // namespace sgftally
