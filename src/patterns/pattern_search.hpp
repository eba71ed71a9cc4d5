// Finds a pattern in the positions of a game.
#pragma once

#include "patterns/move_order.hpp"
#include "patterns/placements.hpp"
#include "replay/replayer.hpp"

#include <list>
#include <memory>

namespace sgftally {

/// The first row of a line in which one placement of a pattern matches.
struct Hit {
    std::uint32_t line = 0;
    std::uint32_t move = 0;
    std::uint32_t placement = 0;
    Step step{};
    Region region{};
    bool is_swapped = false;
    std::uint32_t next_move = 0;  ///< the first later move inside the region; 0 if there is none
    Move next{};                  ///< that move, in the pattern's own colours and orientation

    /// Who made the next move in the game, whatever colour the pattern gives it.
    [[nodiscard]] Color next_mover() const { return is_swapped && next.exists() ? opponent(next.color) : next.color; }
};

/// Looks for a pattern in game after game, with no index. The kernel plays the moves; a placement is tested only when
/// one of its points has just changed in its favour.
class PatternSearch {
public:
    PatternSearch(const Pattern& pattern, const ReplayOptions& options);

    /// By line and by move, and good until the next call. A hit among the moves that lines share is given once.
    std::span<const Hit> find(const Game& game);

private:
    void choose_placements(Size size);
    [[nodiscard]] bool may_occur(const Record& record) const;
    void begin_line(const Record& record, std::uint32_t number);
    void follow(const Sequence& rows, const Point* removed);
    void test_around(const Placements& placements, Move change, const Sequence& rows, const Step& step);
    void note_setup(const Placements::Stones& stones);
    void test(std::uint32_t placement, const Sequence& rows, const Step& step);
    void end_line(const Sequence& sequence);

    std::shared_ptr<const std::vector<Placements::Shape>> shapes_;
    Replayer replayer_;
    std::list<Placements> by_size_;  ///< for the latest sizes of board, the current one first
    std::vector<Hit> hits_;

    // The line that is being searched.
    std::optional<std::uint32_t> line_;
    std::size_t first_hit_ = 0;
    Placements::Stones stones_;
    std::optional<MoveOrder> order_;  ///< only for a pattern with numbered moves
    std::vector<Move> changed_;       ///< by setup or capture, and not yet tested; with what stands there now
    bool tests_all_ = false;          ///< the line has just begun, and the pattern can match without any stone

    // The placements that have matched on the way to here.
    struct Sighting {
        std::uint32_t placement;
        std::uint32_t earlier;  ///< what `seen_until_` had before
    };
    std::vector<std::uint32_t> seen_until_;  ///< by placement: one more than the node at which it matched; or 0
    std::vector<Sighting> sightings_;
    std::vector<std::uint32_t> first_nodes_;  ///< by line: the node at which its board was empty
};

}  // namespace sgftally
