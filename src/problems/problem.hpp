// A position with a question, and the lines that answer it.
#pragma once

#include "network/adviser.hpp"
#include "tactics/fight.hpp"

namespace sgftally {

struct Problem {
    enum class Kind : std::uint8_t { capture, rescue, race, better_move };
    static constexpr std::array<std::string_view, 4> kKindNames{"capture", "rescue", "race", "better-move"};

    network::Scene scene;
    std::uint32_t move = 0;  ///< the number of the position
    Kind kind = Kind::capture;
    Fight fight{};                  ///< the solver moves first in it. A `better_move` has no target
    std::optional<Point> played{};  ///< the game's next move, if there was one
    /// Each starts with a first move, and the two sides take turns. The first right one is the main line, and the first
    /// wrong one is the game's, unless that was right.
    std::vector<std::vector<Point>> right{};
    std::vector<std::vector<Point>> wrong{};

    [[nodiscard]] const Position& position() const { return scene.position(); }
    [[nodiscard]] Color color() const { return fight.first; }
    /// The first move of each right line.
    [[nodiscard]] std::vector<Point> answers() const;
    /// Whether the game's next move was right, if there was one.
    [[nodiscard]] std::optional<bool> solved() const;
    /// The stones that are to be taken or saved.
    [[nodiscard]] PointSet chain() const;
    /// Those, and in a race the solver's own.
    [[nodiscard]] PointSet marked() const;
    /// "Capture the 4 marked stones."
    [[nodiscard]] std::string task() const;
    /// 1, 2 or 3, by how readily the network thinks of an answer.
    [[nodiscard]] int difficulty() const;
};

}  // namespace sgftally
