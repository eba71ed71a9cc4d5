#include "read/side_to_move.hpp"

#include "read/game_info.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

/// What is known of the turn after some moves of a line.
struct TurnClues {
    Color stated = Color::none;
    Color last_mover = Color::none;
    Color next_mover = Color::none;
};

TurnClues clues_after(const Record& record, std::uint32_t line, std::uint32_t moves) {
    TurnClues clues;
    for (const auto [begin, end] : record.path_of(line)) {
        for (std::uint32_t node = begin; node < end; ++node) {
            if (const Color side = stated_side(record, node); side != Color::none) clues.stated = side;
            const Color mover = record.nodes[node].move.color;
            if (mover == Color::none) continue;
            if (moves == 0) return {clues.stated, clues.last_mover, mover};
            --moves;
            clues = {.last_mover = mover};
        }
    }
    return clues;
}

}  // namespace

Color stated_side(const Record& record, std::uint32_t node) {
    Color stated = Color::none;
    for (const Property& property : record.properties_of(node)) {
        if (record.name(property) != "PL" || is_nonsense("PL", record.value(property))) continue;
        stated = to_upper(trim(record.value(property))) == "B" ? Color::black : Color::white;
    }
    return stated;
}

Color stated_side(const Record& record, std::uint32_t line, std::uint32_t moves) {
    return clues_after(record, line, moves).stated;
}

Color side_to_move(const Record& record, std::uint32_t line, std::uint32_t moves) {
    const auto [stated, last_mover, next_mover] = clues_after(record, line, moves);
    if (stated != Color::none) return stated;
    if (next_mover != Color::none) return next_mover;
    return last_mover == Color::none ? Color::none : opponent(last_mover);
}

}  // namespace sgftally
