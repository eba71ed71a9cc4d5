#include "draw/review_summary.hpp"

#include "draw/svg.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

#include <fmt/ranges.h>

#include <set>

namespace sgftally {
namespace {

using enum Paragraph::Form;

constexpr std::array<std::string_view, 3> kPhaseWords{"the opening", "the middle game", "the endgame"};
constexpr std::array<std::string_view, Mistake::kKindNames.size()> kKindWords{"let stones die",
                                                                              "let the other side's stones live",
                                                                              "the right area, but the wrong point",
                                                                              "ignored a move that needed an answer",
                                                                              "answered a move that could wait",
                                                                              "the wrong direction of play"};

/// "Q3 lost 8 points, and R5 was better"
std::string what_it_lost(const ToldMistake& mistake) {
    const auto name = [](const std::string& point) { return point == "pass" ? "a pass" : point; };
    const std::string better =
        mistake.best_point.empty() ? "" : fmt::format(", {} was better", name(mistake.best_point));
    return fmt::format("{} lost {:.0f}{}", name(mistake.point), mistake.points_lost, better);
}

std::string with_kind(const ToldMistake& mistake) {
    return mistake.kind
               ? fmt::format("{}: {}", what_it_lost(mistake), kKindWords[static_cast<std::size_t>(*mistake.kind)])
               : what_it_lost(mistake);
}

struct MistakeOfSide {
    const ReviewedSide* side;
    const ToldMistake* mistake;
};

std::vector<MistakeOfSide> worst_mistakes(std::span<const ReviewedSide> sides, std::size_t most) {
    std::vector<MistakeOfSide> all;
    for (const ReviewedSide& side : sides) {
        for (const ToldMistake& mistake : side.mistakes) all.push_back({&side, &mistake});
    }
    std::ranges::stable_sort(all, std::greater{}, [](const MistakeOfSide& one) { return one.mistake->points_lost; });
    all.resize(std::min(all.size(), most));
    return all;
}

/// The phase in which the most points were lost in all.
std::string_view costliest_phase(const PhaseLosses& losses) {
    return kPhaseWords[static_cast<std::size_t>(std::ranges::max_element(losses.of_phase, {}, &Losses::points) -
                                                losses.of_phase.begin())];
}

Paragraph tell_decision(std::span<const ReviewedSide> sides) {
    const Color winner = sides.front().winner;
    if (winner == Color::none) return {"The record names no winner."};
    const auto loser = std::ranges::find(sides, opponent(winner), &ReviewedSide::color);
    if (loser == sides.end()) return {fmt::format("{} won.", color_name(winner))};
    if (!loser->deciding_move)
        return {fmt::format("{} won, and no single mistake decided the game.", color_name(winner))};
    const ToldMistake& mistake = *std::ranges::find(loser->mistakes, loser->deciding_move, &ToldMistake::number);
    return {fmt::format("Decided at move {}: {} played {}, and was behind from then on.", mistake.number,
                        color_name(loser->color), mistake.point),
            text, std::pair(loser->game, mistake.number)};
}

Paragraph tell_losses(const ReviewedSide& side) {
    const std::optional<double> mean = side.losses.total().mean();
    const std::string_view name = color_name(side.color);
    if (side.losses.total().moves == 0) return {fmt::format("{} made no move.", name)};
    const std::string mistakes = side.mistakes.empty() ? "no mistake" : counted(side.mistakes.size(), "mistake");
    if (!mean) return {fmt::format("{} made {}, but not all of its moves were reviewed.", name, mistakes)};
    if (side.losses.total().points == 0) return {fmt::format("{} lost no points.", name)};
    return {fmt::format("{} made {} and lost {:.1f} points a move; {} cost most.", name, mistakes, *mean,
                        costliest_phase(side.losses))};
}

Paragraph tell_source(std::span<const ReviewedSide> sides) {
    const bool is_one_engine =
        std::ranges::count(sides, sides.front().engine, &ReviewedSide::engine) == std::ssize(sides);
    const std::string source = is_one_engine && !sides.front().engine.empty() ? sides.front().engine : "an engine";
    return {fmt::format("All figures are estimates by {}.", source)};
}

Paragraph tell_record(std::span<const ReviewedSide> sides, bool is_one_player) {
    std::set<std::size_t> games;
    std::set<std::string> names;
    std::uint64_t won = 0;
    std::uint64_t lost = 0;
    std::uint64_t decided = 0;
    for (const ReviewedSide& side : sides) {
        games.insert(side.game);
        names.insert(side.player);
        won += side.winner == side.color ? 1U : 0U;
        lost += side.winner == opponent(side.color) ? 1U : 0U;
        decided += side.deciding_move ? 1U : 0U;
    }
    const std::string of_losses =
        decided == 0 ? "" : fmt::format(" {} turned on a single mistake.", counted(decided, "defeat"));
    if (!is_one_player)
        return {fmt::format("{}, both sides together.{}", counted(games.size(), "game"), of_losses), heading};
    return {fmt::format("{}: {}, {} won and {} lost.{}", fmt::join(names, ", "), counted(games.size(), "game"), won,
                        lost, of_losses),
            heading};
}

void tell_phases(std::span<const ReviewedSide> sides, std::vector<Paragraph>& paragraphs) {
    PhaseLosses sum;
    for (const ReviewedSide& side : sides) {
        for (const Phase phase : {Phase::opening, Phase::middle, Phase::endgame}) sum[phase] += side.losses[phase];
    }
    if (sum.total().points == 0) return;
    paragraphs.push_back({fmt::format("Most points go in {}", costliest_phase(sum)), heading});
    for (std::size_t phase = 0; phase < kPhaseWords.size(); ++phase) {
        const Losses& losses = sum.of_phase[phase];
        if (losses.moves_with_figure == 0) continue;
        paragraphs.push_back({fmt::format("{}: {:.0f} points a game, {:.1f} a move", kPhaseWords[phase],
                                          losses.points / static_cast<double>(sides.size()),
                                          losses.points / static_cast<double>(losses.moves_with_figure)),
                              item});
    }
}

void tell_kinds(std::span<const ReviewedSide> sides, std::vector<Paragraph>& paragraphs) {
    constexpr std::size_t kMostKinds = 3;
    struct Tally {
        std::size_t kind = 0;
        std::uint64_t mistakes = 0;
        double points = 0;
    };
    std::array<Tally, kKindWords.size()> tallies{};
    for (const auto& [side, mistake] : worst_mistakes(sides, std::numeric_limits<std::size_t>::max())) {
        if (!mistake->kind) continue;
        const auto kind = static_cast<std::size_t>(*mistake->kind);
        tallies[kind] = {kind, tallies[kind].mistakes + 1, tallies[kind].points + mistake->points_lost};
    }
    std::ranges::stable_sort(tallies, std::greater{}, &Tally::points);
    if (tallies.front().mistakes > 0) paragraphs.push_back({"The kinds of mistake that cost most", heading});
    for (const auto& [kind, mistakes, points] : std::span(tallies).first(kMostKinds)) {
        if (mistakes > 0)
            paragraphs.push_back({fmt::format("{} ({}): {}, {:.0f} points", kKindWords[kind], Mistake::kKindNames[kind],
                                              counted(mistakes, "move"), points),
                                  item});
    }
}

}  // namespace

std::vector<Paragraph> summarise_game(std::span<const ReviewedSide> sides) {
    std::vector paragraphs{tell_decision(sides)};
    for (const ReviewedSide& side : sides) paragraphs.push_back(tell_losses(side));
    const std::vector<MistakeOfSide> worst = worst_mistakes(sides, kWorstMovesOfGame);
    if (!worst.empty()) paragraphs.push_back({"The worst moves, and the points that they lost", heading});
    for (const auto& [side, mistake] : worst)
        paragraphs.push_back(
            {fmt::format("{:>3} {} {}", mistake->number, color_name(mistake->color), with_kind(*mistake)), item,
             std::pair(side->game, mistake->number)});
    paragraphs.push_back(tell_source(sides));
    return paragraphs;
}

std::vector<Paragraph> summarise_games(std::span<const ReviewedSide> sides, bool is_one_player) {
    constexpr std::size_t kMostMoves = 5;
    std::vector paragraphs{tell_record(sides, is_one_player)};
    tell_phases(sides, paragraphs);
    tell_kinds(sides, paragraphs);
    const std::vector<MistakeOfSide> worst = worst_mistakes(sides, kMostMoves);
    paragraphs.push_back(
        {worst.empty() ? "No move lost three points" : "The worst moves, and the points that they lost", heading});
    for (const auto& [side, mistake] : worst)
        paragraphs.push_back(
            {fmt::format("{}, move {}: {}", side->heading.title, mistake->number, what_it_lost(*mistake)), item,
             std::pair(side->game, mistake->number)});
    paragraphs.push_back(tell_source(sides));
    return paragraphs;
}

std::string summary_as_text(std::span<const Paragraph> paragraphs, const Screen& screen) {
    std::string lines;
    for (const Paragraph& paragraph : paragraphs) {
        const std::string_view indent = paragraph.form == item ? "  " : "";
        const std::string words = screen.ascii ? only_ascii(paragraph.text) : paragraph.text;
        const bool fits = indent.size() + display_width(words) <= screen.width;
        for (const std::string& line : fits ? std::vector{words} : wrap_words(words, screen.width - indent.size()))
            lines += fmt::format("{}{}\n", indent,
                                 paragraph.form == heading ? screen.paint(fmt::emphasis::bold, line) : line);
    }
    return lines;
}

std::string summary_as_html(std::span<const Paragraph> paragraphs) {
    constexpr std::array kTags{"p", "h3", "p class=\"item\""};
    std::string html;
    for (const auto& [words, form, place] : paragraphs) {
        std::string content = escape_markup(words);
        if (place)
            content = fmt::format(R"(<a href="#game={}&amp;variation=0&amp;move={}">{}</a>)", place->first + 1,
                                  place->second, content);
        html +=
            fmt::format("<{}>{}</{}>\n", kTags[static_cast<std::size_t>(form)], content, form == heading ? "h3" : "p");
    }
    return html;
}

}  // namespace sgftally
