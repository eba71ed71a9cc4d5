#include "tactics/eyes.hpp"

#include "tactics/fight.hpp"

#include <cstdlib>

namespace sgftally {
namespace {

/// The pairs of points that are side by side.
std::size_t links_in(std::span<const Point> shape) {
    std::size_t ends = 0;
    for (const Point point : shape) ends += neighbours_in(shape, point);
    return ends / 2;
}

}  // namespace

EyeSpace eye_space(const Board& board, const Chain& chain, Point liberty) {
    EyeSpace space{{liberty}, 1};
    bool is_eye = true;
    for (std::size_t done = 0; done < space.size() && is_eye; ++done) {
        board.for_each_neighbour(space.points[done], [&](Point near) {
            if (board.at(near) == chain.color()) {
                is_eye = is_eye && &board.chain_at(near) == &chain;
            } else if (is_eye && !space.contains(near)) {
                space.push_back(near);
                is_eye = space.size() <= kLargestEye && board.chain_at(near).stones() < kLargestEye;
            }
        });
    }
    if (!is_eye) return {};
    std::sort(space.points.data(), space.points.data() + space.count);
    return space;
}

std::size_t neighbours_in(std::span<const Point> shape, Point point) {
    const auto steps_to = [&](Point other) {
        return std::abs(point.row - other.row) + std::abs(point.col - other.col);
    };
    return static_cast<std::size_t>(std::ranges::count(shape, 1, steps_to));
}

std::optional<Point> vital_point(std::span<const Point> shape) {
    if (shape.size() < 3 || shape.size() > kLargestNakade) return std::nullopt;
    const Point centre = std::ranges::max(shape, {}, [&](Point point) { return neighbours_in(shape, point); });
    // The centre touches all the rest; or all but one, which closes a square, as in the bulky five and the rabbity six.
    const std::size_t apart = shape.size() - 1 - neighbours_in(shape, centre);
    const bool is_vital = apart == 0 || (apart == 1 && shape.size() > 4 && links_in(shape) == shape.size());
    return is_vital ? std::optional(centre) : std::nullopt;
}

bool is_nakade(std::span<const Point> shape) {
    return shape.size() <= 3 || (shape.size() == 4 && links_in(shape) == 4) || vital_point(shape);
}

bool can_fill_to_nakade(const EyeSpace& space, const EyeSpace& empty) {
    const auto has_point_to_leave = [](const EyeSpace& room, const EyeSpace& choices) {
        return std::ranges::any_of(choices, [&](Point last) { return is_nakade(room.without(last)); });
    };
    if (!has_point_to_leave(space, empty)) return false;
    return empty.size() == 1 || std::ranges::all_of(empty, [&](Point owners) {
               return has_point_to_leave(space.without(owners), empty.without(owners));
           });
}

bool is_inside_eye(const Position& position, Point stone, Point wall) {
    const PointSet& walls = position.stones[position.at(wall)];
    const PointSet space = position.all_points().without(walls).part_at(stone);
    const PointSet chain = position.chain_at(stone);
    if (space.count() > kLargestEye || !is_nakade(chain.points())) return false;
    // With a strong chain in its wall the space is no eye of the racer's, and several stones in it are simply cut off.
    bool has_other_strong_wall = false;
    for_each_part(walls.without(walls.part_at(wall)), [&](const PointSet& other) {
        if (other.meets(space.with_neighbours()) && position.liberties_of(other).count() > int{kWeakLiberties})
            has_other_strong_wall = true;
    });
    return !has_other_strong_wall || chain.count() == 1;
}

bool is_true_eye(const Board& board, Move move) {
    int walls = 0;
    bool is_closed = board.at(move.point) == Color::none;
    board.for_each_neighbour(move.point, [&](Point near) {
        ++walls;
        is_closed = is_closed && board.at(near) == move.color && !board.chain_at(near).in_atari();
    });
    if (!is_closed) return false;
    // In the open an eye can spare one diagonal point, and on the edge none.
    int lost_corners = walls < 4 ? 1 : 0;
    for (const Point shift : {Point::at(-1, -1), Point::at(-1, 1), Point::at(1, -1), Point::at(1, 1)}) {
        const Point corner = move.point + shift;
        if (board.size().contains(corner) && board.at(corner) == opponent(move.color)) ++lost_corners;
    }
    return lost_corners < 2;
}

}  // namespace sgftally
