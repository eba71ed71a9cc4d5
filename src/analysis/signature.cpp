#include "analysis/signature.hpp"

#include "go/notation.hpp"

#include <fmt/format.h>

namespace sgftally {
namespace {

struct Symmetry {
    bool flips_rows;
    bool flips_columns;
    bool transposes;

    [[nodiscard]] Size apply(Size size) const { return transposes ? Size{size.height, size.width} : size; }

    [[nodiscard]] Point apply(Point point, Size size) const {
        const int row = flips_rows ? size.height - 1 - point.row : point.row;
        const int col = flips_columns ? size.width - 1 - point.col : point.col;
        return transposes ? Point::at(col, row) : Point::at(row, col);
    }
};

std::string describe_start(const Position& start, Symmetry symmetry) {
    std::string text = size_name(symmetry.apply(start.size)) + ';';
    for (const Color color : kColors) {
        PointSet turned;
        for (const Point point : start.stones[color].points()) turned.insert(symmetry.apply(point, start.size));
        for (const Point point : turned.points()) text += sgf_point(point);
        text += ';';
    }
    return text;
}

std::uint64_t fnv1a(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

}  // namespace

std::string signature(const Position& start, std::span<const Step> steps) {
    while (!steps.empty() && !steps.back().move.places_stone()) steps = steps.first(steps.size() - 1);
    std::string least;
    for (unsigned bits = 0; bits < 8; ++bits) {
        const Symmetry symmetry{(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
        std::string text = describe_start(start, symmetry);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const Move move = steps[i].move;
            if (!move.exists()) continue;
            text += color_letter(move.color);
            text += move.places_stone() ? sgf_point(symmetry.apply(move.point, start.size)) : "--";
            // Nearly always, the first few moves show that this view of the game is not the least.
            if (i == 4 && bits > 0 && text > least) break;
        }
        if (bits == 0 || text < least) least = std::move(text);
    }
    return fmt::format("{:016x}", fnv1a(least));
}

}  // namespace sgftally
