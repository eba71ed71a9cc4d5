// What `show` draws, whether as text or as SVG.
#pragma once

#include "analysis/replayer.hpp"
#include "draw/diagram.hpp"
#include "draw/heading.hpp"
#include "go/notation.hpp"

namespace sgftally {

/// What stands on a point.
enum class Mark : std::uint8_t {
    empty,
    star,
    black_liberty,
    white_liberty,
    mutual_liberty,
    black_stone,
    white_stone,
    black_in_atari,
    white_in_atari,
};

class BoardPicture {
public:
    BoardPicture(Heading heading, const Moment& moment, Coords coords);

    [[nodiscard]] const Heading& heading() const { return heading_; }
    [[nodiscard]] Size size() const { return moment_.position.size; }
    [[nodiscard]] Mark at(Point point) const;
    /// `kPass` if no stone was played.
    [[nodiscard]] Point last_move() const { return moment_.step.move.point; }

    [[nodiscard]] std::string column_label(int col) const;
    [[nodiscard]] std::string row_label(int row) const;

    /// "Move 9: Black D17, taking 1 stone"
    [[nodiscard]] std::string caption() const;

    /// "8 liberties"
    [[nodiscard]] std::string total(Color color) const;

    /// Lines that work both totals out, stone by stone.
    [[nodiscard]] std::vector<std::string> explanation() const;

private:
    [[nodiscard]] std::string name(Point point) const;
    void explain(Color color, std::vector<std::string>& lines) const;

    Heading heading_;
    Moment moment_;
    Coords coords_;
    PointSet stars_;
    PointSet in_atari_;
    PerColor<PointSet> liberties_;
};

}  // namespace sgftally
