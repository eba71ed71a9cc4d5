// The rows of `moves`, which other tables build on.
#pragma once

#include "table/game_columns.hpp"

namespace sgftally {

/// What the columns need of each row's board. Each member is empty unless one does.
struct BoardRows {
    std::vector<Census> censuses;
    std::vector<std::pair<std::size_t, std::size_t>> chains;  ///< the stones and liberties of the chain just played
    std::string texts;                                        ///< the boards, one after another

    /// Adds all but the census.
    void add_details(const Turn& turn, unsigned needs);
    void clear() {
        censuses.clear();
        chains.clear();
        texts.clear();
    }
};

struct MoveRows : GameRows {
    std::span<const std::uint32_t> numbers;
    std::span<const Step> steps;
    const BoardRows& boards;

    /// This row's share of a text in which all rows have as many bytes.
    [[nodiscard]] std::string_view share_of(std::string_view all, std::size_t row) const {
        return all.substr(row * (all.size() / count), all.size() / count);
    }
};

/// They read `MoveRows`.
std::span<const Column> move_columns();
/// These read `MoveRows` too. They stand last in `--columns all`, because scripts rely on the places of the others.
std::span<const Column> later_move_columns();

/// Gives the rows of `moves`: one for the start, and one after each move of the scope.
class MoveSource {
public:
    MoveSource(const ReplayOptions& options, unsigned needs)
        : moves_(options.scope.moves), replayer_(options), needs_(needs) {}

    /// `on_turn`, if it is given, sees each row's board before the row is given.
    void operator()(CurrentGame& game, const std::function<void(const MoveRows&)>& consume,
                    const std::function<void(const Turn&)>& on_turn = {});

private:
    MoveRange moves_;
    Replayer replayer_;
    unsigned needs_;
    BoardRows boards_;
    std::vector<std::uint32_t> numbers_;
};

}  // namespace sgftally
