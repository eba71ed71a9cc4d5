// Whether a ladder catches a chain.
#pragma once

#include "go/board.hpp"

#include <map>
#include <optional>

namespace sgftally {

enum class Ladder : std::uint8_t { caught, escapes, unknown };
/// `unknown` has none.
inline constexpr std::array<std::string_view, 2> kLadderNames{"caught", "escapes"};

/// Reads the ladders of one game after another. The verdict is `unknown` where a reading has tried too many
/// positions. It tries moves on the caller's board, and
/// takes them back.
class LadderReader {
public:
    /// Comes before each game, to forget the readings of the last.
    void begin_game();

    /// For a chain with one liberty, whose owner moves first; or with two, where the attacker does. `unknown` for any
    /// other chain. No ko is banned at the start.
    Ladder read(Board& board, const Chain& chain);

    /// For a chain in atari: its fate if its owner plays `point` now. An illegal move leaves it `caught`.
    Ladder read_after(Board& board, const Chain& chain, Point point);

private:
    /// A position on the path of the search.
    struct Ply {
        std::size_t first_try = 0;  ///< in `tries_`
        bool owner_moves = false;
    };

    /// A long reading holds for as long as the points that it depends on stay as they were.
    struct Reading {
        Ladder verdict = Ladder::unknown;
        PointSet area;
        PerColor<PointSet> stones;  ///< in that area
    };

    void turn_to(Board& board, const Chain& chain);

    Ladder search(bool owner_moves, bool minds_ko);

    Ladder open(bool owner_moves);

    std::size_t glance_at_last_try();

    bool play_next_try(bool minds_ko);

    [[nodiscard]] PointSet area_of_reading() const;
    PerColor<PointSet> stones_in(const PointSet& area);
    std::map<Point, Reading> readings_;  ///< by the chain's first stone

    // The position that is asked about.
    std::optional<std::uint64_t> hash_;
    Board* board_ = nullptr;
    std::optional<Position> position_;

    // The reading that is under way.
    Point stone_;
    Color owner_ = Color::none;
    std::vector<Ply> path_;
    std::vector<Point> tries_;  ///< those that each ply has left, the next one last
    std::vector<Point> tried_;
};

}  // namespace sgftally
