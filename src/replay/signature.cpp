#include "replay/signature.hpp"

#include "go/notation.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>

namespace sgftally {
namespace {

std::string describe_start(const Position& start, Symmetry symmetry) {
    std::string text = size_name(symmetry.apply(start.size)) + ';';
    for (const Color color : kColors) {
        start.stones[color].turned(symmetry, start.size).for_each([&](Point point) { text += sgf_point(point); });
        text += ';';
    }
    return text;
}

void append_moves(std::string& text, std::span<const Step> steps, Size size, Symmetry symmetry) {
    for (const Step& step : steps) {
        if (!step.move.exists()) continue;
        const Point point = symmetry.apply(step.move.point, size);
        text += color_letter(step.move.color).front();
        text += step.move.places_stone() ? kSgfLetters[point.col] : '-';
        text += step.move.places_stone() ? kSgfLetters[point.row] : '-';
    }
}

}  // namespace

std::string signature(const Position& start, std::span<const Step> steps) {
    while (!steps.empty() && !steps.back().move.places_stone()) steps = steps.first(steps.size() - 1);
    // Nearly always, the first few moves show which of the eight orientations has the text that sorts first.
    constexpr std::size_t kOpening = 6;
    const auto opening = steps.first(std::min(steps.size(), kOpening));
    std::array<std::string, kSymmetries.size()> texts;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        texts[i] = describe_start(start, kSymmetries[i]);
        append_moves(texts[i], opening, start.size, kSymmetries[i]);
    }
    const std::string least_opening = std::ranges::min(texts);
    std::string least;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (texts[i] != least_opening) continue;
        append_moves(texts[i], steps.subspan(opening.size()), start.size, kSymmetries[i]);
        if (least.empty() || texts[i] < least) least = std::move(texts[i]);
    }
    return fmt::format("{:016x}", fnv1a(least));
}

}  // namespace sgftally
