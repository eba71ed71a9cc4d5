#include "score/playout.hpp"

#include <bitset>
#include <utility>
namespace sgftally {
namespace {

/// The eight points round a point, in reading order.
constexpr std::array kRing{Point::at(-1, -1), Point::at(-1, 0), Point::at(-1, 1), Point::at(0, -1),
                           Point::at(0, 1),   Point::at(1, -1), Point::at(1, 0),  Point::at(1, 1)};

/// Two bits for each point of the ring: its `Color`, or 3 off the board.
std::size_t ring_code(const Board& board, Point centre) {
    std::size_t code = 0;
    for (const Point shift : kRing) {
        const Point point = centre + shift;
        code = (4 * code) + (board.size().contains(point) ? static_cast<std::size_t>(board.at(point)) : 3);
    }
    return code;
}

/// The hanes, cuts and blocks on the edge that MoGo's playouts answer with, row by row. The move is in the middle, for
/// either colour. `x` is anything but X, `o` anything but O, `?` anything, and `#` off the board.
constexpr std::array<std::string_view, 13> kShapes{"XOX...???", "XO....?.?", "XO?X..x.?", ".O.X.....", "XO?O.o?o?",
                                                   "XO?O.X???", "?X?O.Oooo", "OX?o.O???", "X.?O.?###", "OX?X.O###",
                                                   "?X?x.O###", "?XOx.x###", "?OXX.O###"};

using ShapeTable = std::bitset<1U << 16U>;

void add_shape(std::string_view shape, Symmetry symmetry, std::string_view signs, ShapeTable& table) {
    std::vector<std::size_t> codes{0};
    for (const Point shift : kRing) {
        const char sign = shape[Size{3, 3}.index_of(symmetry.apply(Point::at(1, 1) + shift, {3, 3}))];
        std::vector<std::size_t> longer;
        for (std::size_t value = 0; value < signs.size(); ++value) {
            const bool is_barred = (sign == 'x' && signs[value] == 'X') || (sign == 'o' && signs[value] == 'O');
            if (sign == 'x' || sign == 'o' || sign == '?' ? is_barred : sign != signs[value]) continue;
            for (const std::size_t code : codes) longer.push_back((4 * code) + value);
        }
        codes = std::move(longer);
    }
    for (const std::size_t code : codes) table.set(code);
}

ShapeTable make_shape_table() {
    ShapeTable table;
    for (const std::string_view shape : kShapes) {
        for (const Symmetry symmetry : kSymmetries) {
            for (const std::string_view signs : {"XO.#", "OX.#"}) add_shape(shape, symmetry, signs, table);
        }
    }
    return table;
}

/// 1 for a black stone, or an empty point beside black ones only; -1 for white; else 0.
int owner_of(const Board& board, Point point) {
    if (board.at(point) != Color::none) return board.at(point) == Color::black ? 1 : -1;
    std::array<int, 3> sees{};
    board.for_each_neighbour(point, [&](Point near) { sees[static_cast<std::size_t>(board.at(near))] = 1; });
    return sees[0] - sees[1];
}

}  // namespace

void Playout::finish(Board& board, Color first) {
    board_ = &board;
    const Position position = board.position();
    empty_ = position.empty_points().points();
    Move last{kPass, opponent(first)};
    // Several kos could be taken in turn for ever.
    for (int passes = 0, left = 3 * position.size.width * position.size.height; passes < 2 && left > 0; --left) {
        color_ = opponent(last.color);
        Step step{.move = last = {choose(last.point), color_}};
        taken_.clear();
        board.play(step, &taken_);
        passes = last.places_stone() ? 0 : passes + 1;
        empty_.insert(empty_.end(), taken_.begin(), taken_.end());
    }
}

/// A step of Knuth's linear congruential generator.
std::size_t Playout::below(std::size_t end) {
    random_ = (random_ * 6364136223846793005U) + 1442695040888963407U;
    return static_cast<std::size_t>((random_ >> 32U) * end >> 32U);
}

Point Playout::choose(Point last) {
    std::optional<Point> point;
    const auto sometimes = [&](std::size_t percent, void (Playout::*offer)(Point)) {
        if (point || last == kPass || below(100) >= percent) return;
        (this->*offer)(last);
        point = take_offer();
    };
    sometimes(95, &Playout::offer_ways_out);
    sometimes(90, &Playout::offer_vital_points);
    sometimes(80, &Playout::offer_ataris);
    sometimes(90, &Playout::offer_shapes);
    for (std::size_t untried = empty_.size(); untried > 0 && !point; --untried) {
        std::swap(empty_[below(untried)], empty_[untried - 1]);
        if (is_sensible(empty_[untried - 1])) point = making_eye(empty_[untried - 1]);
    }
    if (!point) return kPass;
    *std::ranges::find(empty_.rbegin(), empty_.rend(), *point) = empty_.back();
    empty_.pop_back();
    return *point;
}

/// Takes the last stone if it is in atari, and saves the chains that it has put in atari.
void Playout::offer_ways_out(Point last) {
    board_->for_each_chain_round(last, [&](const Chain& chain) {
        if (chain.stones() == 0 || !chain.in_atari()) return;
        chain.color() == color_ ? board_->add_ways_out(chain, offers_) : offers_.push_back(board_->last_liberty(chain));
    });
}

void Playout::offer_vital_points(Point last) {
    if (!taken_.empty()) offer_vital_point(taken_.front());
    board_->for_each_neighbour(last, [&](Point near) { offer_vital_point(near); });
}

/// Offers the vital point of the empty space round `start`, if that is small and one colour closes it.
void Playout::offer_vital_point(Point start) {
    if (board_->at(start) != Color::none) return;
    FewPoints<kLargestNakade + 4> space{{start}, 1};
    std::array<bool, 3> sees{};
    for (std::size_t done = 0; done < space.size(); ++done) {
        board_->for_each_neighbour(space.points[done], [&](Point near) {
            sees[static_cast<std::size_t>(board_->at(near))] = true;
            if (board_->at(near) == Color::none && !space.contains(near)) space.push_back(near);
        });
        if (space.size() > kLargestNakade || (sees[0] && sees[1])) return;
    }
    if (const std::optional<Point> vital = vital_point(space)) offers_.push_back(*vital);
}

/// Offers the liberties of the chains at the last move that have two.
void Playout::offer_ataris(Point last) {
    board_->for_each_chain_round(last, [&](const Chain& chain) {
        std::array<Point, 3> liberties;
        if (chain.stones() == 0 || board_->count_liberties(chain, 3, liberties.data()) != 2) return;
        for (const Point point : std::span(liberties).first(2)) {
            if (chain.color() != color_) {
                offers_.push_back(point);
            } else if (board_->try_move({point, color_})) {
                if (board_->count_liberties(board_->chain_at(point), 3) == 3) offers_.push_back(point);
                board_->undo();
            }
        }
    });
}

/// Offers the points round the last move that make one of the shapes.
void Playout::offer_shapes(Point last) {
    static const ShapeTable shapes = make_shape_table();
    for (const Point shift : kRing) {
        const Point point = last + shift;
        if (board_->size().contains(point) && board_->at(point) == Color::none && shapes[ring_code(*board_, point)])
            offers_.push_back(point);
    }
}

/// A move into a dead end of its own side's space is moved to the mouth, where it makes an eye.
Point Playout::making_eye(Point point) {
    Point mouth = kPass;
    int others = 0;
    board_->for_each_neighbour(point, [&](Point near) {
        others += board_->at(near) != color_ ? 1 : 0;
        if (board_->at(near) == Color::none) mouth = near;
    });
    return others == 1 && mouth != kPass && is_sensible(mouth) ? mouth : point;
}

/// One of the sensible offers, by chance. It leaves none.
std::optional<Point> Playout::take_offer() {
    while (!offers_.empty()) {
        std::swap(offers_[below(offers_.size())], offers_.back());
        const Point point = offers_.back();
        offers_.pop_back();
        if (!is_sensible(point)) continue;
        offers_.clear();
        return point;
    }
    return std::nullopt;
}

/// Whether the move is legal, fills no eye, and gives no stones away for nothing.
bool Playout::is_sensible(Point point) {
    int empty_sides = 0;
    board_->for_each_neighbour(point, [&](Point near) { empty_sides += board_->at(near) == Color::none ? 1 : 0; });
    if (empty_sides >= 2) return true;
    if (empty_sides == 0 && is_true_eye(*board_, {point, color_})) return false;
    const std::uint64_t prisoners = board_->census().prisoners[color_];
    if (!board_->try_move({point, color_})) return false;
    const bool is_good = !board_->chain_at(point).in_atari() || board_->census().prisoners[color_] > prisoners ||
                         is_useful_sacrifice(point);
    board_->undo();
    return is_good;
}

/// For a move that has put its own chain in atari. One stone may be thrown in. More must be a nakade inside chains that
/// have hardly another liberty: else they would give up a seki.
bool Playout::is_useful_sacrifice(Point point) const {
    const Chain& chain = board_->chain_at(point);
    if (chain.stones() == 1 || chain.stones() > kLargestNakade) return chain.stones() == 1;
    FewPoints<kLargestNakade> shape;
    bool is_last_eye = true;
    board_->for_each_stone(chain, [&](Point stone) {
        shape.push_back(stone);
        board_->for_each_neighbour(stone, [&](Point near) {
            if (board_->at(near) == opponent(color_) && board_->count_liberties(board_->chain_at(near), 3) > 2)
                is_last_eye = false;
        });
    });
    return is_last_eye && is_nakade(shape);
}

void Ownership::play_out(int times) {
    for (int done = 0; done < times; ++done, ++playouts_) {
        board_ = start_;
        playout_.finish(board_, playouts_ % 2 == 0 ? Color::black : Color::white);
        for_each_point(board_.size(),
                       [&](Point point) { sums_[board_.size().index_of(point)] += owner_of(board_, point); });
    }
}

int Ownership::percent(Point point, Color color) const {
    return (color == Color::black ? 100 : -100) * sums_[start_.size().index_of(point)] / playouts_;
}

int Ownership::percent(const Chain& chain) const {
    int sum = 0;
    start_.for_each_stone(chain, [&](Point stone) { sum += percent(stone, chain.color()); });
    return sum / chain.stones();
}

}  // namespace sgftally
