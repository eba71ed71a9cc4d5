#include "support/random_games.hpp"
#include "go/kernel.hpp"

#include "go/board.hpp"
#include "go/notation.hpp"

#include <fmt/format.h>

namespace sgftally::test {

Point RandomGames::point(Size size) {
    const int row = below(size.height);
    return Point::at(row, below(size.width));
}

std::vector<Move> RandomGames::moves(Size size, int count, bool only_legal) {
    const Size corner{std::min(size.width, 7), std::min(size.height, 7)};
    Position position{size};
    std::vector<Move> played;
    for (Color color = Color::black; std::ssize(played) < count; color = opponent(color)) {
        Point where = below(4) == 0 ? point(size) : point(corner);
        where = below(40) == 0 ? kPass : Point::at(size.height - 1 - where.row, size.width - 1 - where.col);
        const Node node{.move = {where, color}};
        Position after = position;
        Step step;
        available_kernels().back().play(after, {&node, 1}, 0, &step, nullptr);
        if (step.faults != 0 && (only_legal || below(8) != 0)) continue;
        position = after;
        played.push_back(node.move);
    }
    return played;
}

std::string RandomGames::tree(int nodes) {
    const Size size{2 + below(5), 2 + below(5)};
    const auto add = [&](std::string& text, std::string_view name) {
        text += fmt::format("{}[{}]", name, sgf_point(point(size)));
    };
    std::string text = fmt::format("(;SZ[{}]", sgf_size(size));
    int depth = 0;
    for (int node = 0; node < nodes; ++node) {
        for (const std::string_view name : {"AB", "AW", "AE"}) {
            if (below(12) == 0) add(text, name);
        }
        if (below(6) != 0) add(text, below(2) == 0 ? "B" : "W");
        if (below(5) == 0) text += fmt::format("C[node {} \\] 棋]", node);
        const int turn = below(8);
        if (turn == 0 && depth > 0) {
            text += ")(";
        } else if (turn == 1 && depth > 1) {
            text += "))(";
            --depth;
        } else if (turn == 2) {
            text += '(';
            ++depth;
        }
        text += text.ends_with(")(") && below(6) == 0 ? ";RN[1]PT[B]" : ";";
    }
    return text.append(static_cast<std::size_t>(depth) + 1, ')');
}

std::string as_sgf(Size size, std::span<const Move> moves) {
    std::string text = fmt::format("(;GM[1]SZ[{}]", sgf_size(size));
    for (const Move move : moves) text += fmt::format(";{}[{}]", color_letter(move.color), sgf_point(move.point));
    return text + ")\n";
}

}  // namespace sgftally::test
