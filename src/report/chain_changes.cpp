#include "report/chain_changes.hpp"

#include "go/notation.hpp"

#include <fmt/format.h>

namespace sgftally {
namespace {

PointSet in_one_only(const PointSet& one, const PointSet& other) { return one.without(other) |= other.without(one); }

/// The first stones of the chains that are on or beside any of the points.
PointSet chains_touching(const Board& board, const PointSet& points) {
    PointSet first_stones;
    const auto add = [&](Point point) {
        if (board.at(point) != Color::none) first_stones.insert(board.chain_at(point).first_stone());
    };
    points.for_each([&](Point point) {
        add(point);
        board.for_each_neighbour(point, add);
    });
    return first_stones;
}

bool starts_chain(const Board& board, Point point, Color color) {
    return board.at(point) == color && board.chain_at(point).first_stone() == point;
}

std::string chain_word(const Board& before, const Board& after, Point first_stone) {
    const Chain& chain = after.chain_at(first_stone);
    if (!starts_chain(before, first_stone, chain.color())) {
        return fmt::format("{}{}:{}", color_letter(chain.color()), letters_of(after.stones_of(chain)),
                           letters_of(after.liberties_of(chain)));
    }
    const Chain& old = before.chain_at(first_stone);
    return fmt::format("={}{}:{}", sgf_point(first_stone),
                       letters_of(in_one_only(before.stones_of(old), after.stones_of(chain))),
                       letters_of(in_one_only(before.liberties_of(old), after.liberties_of(chain))));
}

}  // namespace

std::string letters_of(const PointSet& points) {
    std::string text;
    points.for_each([&](Point point) { text += sgf_point(point); });
    return text;
}

void ChainChanges::start_from(const Board& board) {
    const Position position = board.position();
    if (position == position_ && board.size() == board_.size()) return;
    board_ = board;
    position_ = position;
    ladders_ = read_ladders(board);
}

std::string ChainChanges::step_to(const Board& board) {
    const Position position = board.position();
    if (position.stones == position_.stones) return {};
    PointSet changed;
    PointSet removed;
    for (const Color color : kColors) {
        changed |= in_one_only(position_.stones[color], position.stones[color]);
        removed |= position_.stones[color].without(position.stones[color]);
    }
    PointSet ended;
    chains_touching(board_, changed).for_each([&](Point first_stone) {
        if (!starts_chain(board, first_stone, board_.at(first_stone))) ended.insert(first_stone);
    });
    const Ladders ladders = read_ladders(board);

    std::string words;
    const auto add_word = [&](const std::string& word) { words.append(words.empty() ? "" : " ").append(word); };
    const auto add_points = [&](char sign, const PointSet& points) {
        if (points != PointSet{}) add_word(sign + letters_of(points));
    };
    add_points('x', removed);
    add_points('-', ended);
    chains_touching(board, changed).for_each([&](Point first) { add_word(chain_word(board_, board, first)); });
    add_points('!', in_one_only(ladders_.caught, ladders.caught));
    add_points('^', in_one_only(ladders_.escaping, ladders.escaping));

    board_ = board;
    position_ = position;
    ladders_ = ladders;
    return words;
}

ChainChanges::Ladders ChainChanges::read_ladders(const Board& board) {
    Ladders ladders;
    for (const Chain& chain : board.chain_slots()) {
        if (chain.stones() == 0) continue;
        const Ladder ladder = reader_.read(board, chain);
        if (ladder == Ladder::caught) ladders.caught.insert(chain.first_stone());
        if (ladder == Ladder::escapes) ladders.escaping.insert(chain.first_stone());
    }
    return ladders;
}

}  // namespace sgftally
