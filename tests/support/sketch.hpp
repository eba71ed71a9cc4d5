// Positions as strings of X, O and dots, and games that keep every position. They share no rule with the product, and
// are quick enough to search and to read ladders with, unoptimised.
#pragma once

#include "go/notation.hpp"
#include "support/random_games.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>

namespace sgftally::test {

constexpr char sign_of(Color color) { return color == Color::none ? '.' : (color == Color::black ? 'X' : 'O'); }

class Sketch {
public:
    struct Group {
        Color color;
        std::vector<Point> stones;  ///< in reading order
        std::vector<Point> liberties{};
        std::vector<Point> enemies{};  ///< the stones that touch it

        [[nodiscard]] bool holds(Point point) const { return std::ranges::binary_search(stones, point); }
    };

    explicit Sketch(Size size) : size_(size), signs_(size.index_of(size.last_point()) + 1, '.') {}

    [[nodiscard]] const std::string& signs() const { return signs_; }
    [[nodiscard]] Color at(Point point) const {
        const char sign = signs_[size_.index_of(point)];
        return sign == '.' ? Color::none : (sign == 'X' ? Color::black : Color::white);
    }
    void put(Move stone) { signs_[size_.index_of(stone.point)] = sign_of(stone.color); }

    /// Returns how many stones it takes. A suicide leaves its point empty.
    std::size_t play(Move move) {
        if (!move.places_stone()) return 0;
        put(move);
        std::size_t taken = 0;
        for (const Point near : around(move.point)) {
            if (size_.contains(near) && at(near) == opponent(move.color)) taken += take_if_dead(near);
        }
        take_if_dead(move.point);
        return taken;
    }

    [[nodiscard]] Group group_at(Point stone) const {
        Group group{at(stone), {stone}};
        std::string seen = signs_;
        seen[size_.index_of(stone)] = '!';
        for (std::size_t next = 0; next < group.stones.size(); ++next) {
            for (const Point near : around(group.stones[next])) {
                if (!size_.contains(near) || seen[size_.index_of(near)] == '!') continue;
                seen[size_.index_of(near)] = '!';
                const Color color = at(near);
                (color == group.color ? group.stones : (color == Color::none ? group.liberties : group.enemies))
                    .push_back(near);
            }
        }
        std::ranges::sort(group.stones);
        return group;
    }

    /// Black's first, each in reading order.
    [[nodiscard]] std::vector<Group> groups() const {
        std::vector<Group> all;
        Sketch rest = *this;
        for (const Color color : kColors) {
            for_each_point(size_, [&](Point point) {
                if (rest.at(point) != color) return;
                all.push_back(group_at(point));
                rest.take(all.back());
            });
        }
        return all;
    }

private:
    static std::array<Point, 4> around(Point point) {
        return {Point::at(point.row - 1, point.col), Point::at(point.row, point.col - 1),
                Point::at(point.row, point.col + 1), Point::at(point.row + 1, point.col)};
    }

    void take(const Group& group) {
        for (const Point stone : group.stones) put({stone, Color::none});
    }

    std::size_t take_if_dead(Point stone) {
        const Group group = group_at(stone);
        if (!group.liberties.empty()) return 0;
        take(group);
        return group.stones.size();
    }

    Size size_;
    std::string signs_;
};

/// One line of play.
struct SketchedGame {
    /// The first is the root, which has no move. So a node's index is its move's number.
    struct Node {
        Move move{};
        std::vector<Move> setup{};  ///< comes before the move; without a colour it clears the point
    };

    Size size;
    std::vector<Node> nodes{1};
    std::string info{};  ///< more properties of the root

    static SketchedGame of(Size size, std::span<const Move> moves) {
        SketchedGame game{size};
        for (const Move move : moves) game.nodes.push_back({move});
        return game;
    }

    /// A position alone, from lines of signs. Blanks mean nothing, and signs other than X and O are empty points.
    static SketchedGame drawn(std::string_view picture) {
        const std::vector<std::string_view> lines = split(trim(picture), '\n');
        const std::string signs = without_blanks(picture);
        SketchedGame game{{static_cast<int>(signs.size() / lines.size()), static_cast<int>(lines.size())}};
        for_each_point(game.size, [&](Point point) {
            for (const Color color : kColors) {
                if (signs[game.size.index_of(point)] == sign_of(color)) game.nodes[0].setup.push_back({point, color});
            }
        });
        return game;
    }

    /// One for each node.
    [[nodiscard]] std::vector<Sketch> positions() const {
        std::vector<Sketch> all;
        Sketch sketch(size);
        for (const Node& node : nodes) {
            for (const Move stone : node.setup) sketch.put(stone);
            sketch.play(node.move);
            all.push_back(sketch);
        }
        return all;
    }

    /// The three low bits of `way` choose the symmetry, and the fourth swaps the colours. There are sixteen ways.
    [[nodiscard]] SketchedGame turned(unsigned way) const {
        SketchedGame game = *this;
        game.size = turned_size(size, way);
        const auto turn = [&](Move& move) {
            if (move.places_stone()) move.point = turned_point(move.point, size, way);
            if (swaps_colors(way) && move.exists()) move.color = opponent(move.color);
        };
        for (Node& node : game.nodes) {
            turn(node.move);
            std::ranges::for_each(node.setup, turn);
        }
        return game;
    }

    static constexpr unsigned kWays = 16;
    static bool swaps_colors(unsigned way) { return (way & 8U) != 0; }
    static Size turned_size(Size whole, unsigned way) {
        return (way & 4U) != 0 ? Size{whole.height, whole.width} : whole;
    }
    static Point turned_point(Point point, Size whole, unsigned way) {
        const int down = (way & 1U) != 0 ? whole.height - 1 - point.row : point.row;
        const int across = (way & 2U) != 0 ? whole.width - 1 - point.col : point.col;
        return (way & 4U) != 0 ? Point::at(across, down) : Point::at(down, across);
    }

    [[nodiscard]] std::string sgf() const {
        std::string text = fmt::format("(;GM[1]SZ[{}]{}", sgf_size(size), info);
        for (const Node& node : nodes) {
            if (node.move.exists())
                text += fmt::format(";{}[{}]", color_letter(node.move.color), sgf_point(node.move.point));
            for (const Move stone : node.setup)
                text +=
                    fmt::format("A{}[{}]", stone.exists() ? color_letter(stone.color) : "E", sgf_point(stone.point));
        }
        return text + ")\n";
    }
};

/// A table's text without its header, as lines.
inline std::vector<std::string> lines_below_header(std::string_view table) {
    const std::vector<std::string_view> lines = split(table, '\n');
    if (lines.size() < 2) return {};
    return {lines.begin() + 1, lines.end() - 1};
}

}  // namespace sgftally::test
