// A review in plain words: of one game, or of one player's games.
#pragma once

#include "draw/chart.hpp"
#include "problems/losses.hpp"

namespace sgftally {

/// A mistake, as it is told.
struct ToldMistake {
    std::uint32_t number = 0;
    Color color = Color::none;
    std::string point;
    std::string best_point;  ///< empty if the review names none
    double points_lost = 0;
    std::optional<Mistake::Kind> kind{};
};

/// One side of a game. It owns all its data.
struct ReviewedSide {
    std::size_t game = 0;  ///< its place among the games that are told of
    Heading heading;
    Color color = Color::none;
    std::string player;
    Color winner = Color::none;
    PhaseLosses losses;
    std::vector<ToldMistake> mistakes;
    std::optional<std::uint32_t> deciding_move{};
    std::string engine;  ///< whose figures they are, if that is known
};

struct Paragraph {
    enum class Form : std::uint8_t { text, heading, item };

    std::string text;
    Form form = Form::text;
    /// The game and the move that it is about.
    std::optional<std::pair<std::size_t, std::uint32_t>> place{};
};

/// So many fit under the chart on a screen of 24 lines.
inline constexpr std::size_t kWorstMovesOfGame = 4;

/// The sides must be of one game.
std::vector<Paragraph> summarise_game(std::span<const ReviewedSide> sides);
/// They are summed up as one person's if `is_one_player`, and else as everybody's.
std::vector<Paragraph> summarise_games(std::span<const ReviewedSide> sides, bool is_one_player);

std::string summary_as_text(std::span<const Paragraph> paragraphs, const Screen& screen);
/// With links to the moves in a report.
std::string summary_as_html(std::span<const Paragraph> paragraphs);

}  // namespace sgftally
