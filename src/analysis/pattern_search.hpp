#pragma once

#include "analysis/pattern_ways.hpp"
#include "analysis/replayer.hpp"

#include <list>

namespace sgftally {

/// The first row of a line in which one way of a pattern matches.
struct Hit {
    std::uint32_t line = 0;
    std::uint32_t move = 0;
    std::uint32_t way = 0;
    Step step{};
    Region region{};
    bool is_swapped = false;
    std::uint32_t next_move = 0;  ///< the first later move inside the region; 0 if there is none
    Move next{};                  ///< that move, in the pattern's own colours and orientation
};

/// Looks for a pattern in game after game, with no index. The kernel plays the moves; a way is tested only when one
/// of its points has just changed in its favour.
class PatternSearch {
public:
    PatternSearch(const Pattern& pattern, const ReplayOptions& options);

    /// By line and by move, and good until the next call. A hit among the moves that lines share is given once.
    std::span<const Hit> find(const Game& game);

private:
    void choose_ways(Size size);
    [[nodiscard]] bool may_occur(const Record& record) const;
    void begin_line(const Record& record, std::uint32_t number);
    void follow(const Stretch& stretch);
    void note_setup(const Ways::Stones& stones);
    void add_hit(std::uint32_t way, const Trace& rows, const Step& step);
    void end_line(const Trace& trace);

    std::vector<Ways::Shape> shapes_;
    Replayer replayer_;
    std::list<Ways> known_ways_;  ///< for the latest sizes of board, the current one first
    std::vector<Hit> hits_;

    // The line that is being searched.
    std::optional<std::uint32_t> line_;
    std::size_t first_hit_ = 0;
    Ways::Stones stones_;
    std::vector<std::span<const std::uint32_t>> woken_;  ///< by other changes than the move, and not yet tested
    std::vector<std::uint32_t> every_way_;

    // The ways that have matched on the way to here.
    struct Sighting {
        std::uint32_t way;
        std::uint32_t earlier;
    };
    std::vector<std::uint32_t> seen_until_;  ///< by way: one more than the node at which it matched; or 0
    std::vector<Sighting> sightings_;
    std::vector<std::uint32_t> first_nodes_;  ///< by line: the node at which its board was empty
};

}  // namespace sgftally
