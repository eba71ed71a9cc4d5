#include "read/review_comments.hpp"

#include "read/engine_reply.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

/// The first number in a text that has a decimal point.
EngineFigure first_decimal(std::string_view text) {
    constexpr std::string_view kStarts = "-0123456789";
    std::size_t begin = text.find_first_of(kStarts);
    while (begin != std::string_view::npos) {
        const std::string_view word = text.substr(begin, text.find_first_not_of("0123456789.", begin + 1) - begin);
        if (contains(word.substr(0, word.size() - 1), "."))
            return to_number<double>(word.substr(0, word.find_last_not_of('.') + 1));
        begin = text.find_first_of(kStarts, begin + word.size());
    }
    return std::nullopt;
}

/// The words of a text, separated by anything but ASCII letters and digits.
std::vector<std::string> ascii_words(std::string text) {
    std::ranges::replace_if(text, [](char byte) { return !is_letter(byte) && !is_digit(byte); }, ' ');
    const std::vector<std::string_view> words = split(text, ' ');
    return {words.begin(), words.end()};
}

/// KaTrain's word before the score, and its names for Black and White, in each of its languages.
struct KatrainWords {
    std::string_view score;
    PerColor<std::string_view> colors;
};

constexpr std::array<KatrainWords, 11> kKatrainWords{{{"Score:", {"B", "W"}},
                                                      {"Score :", {"N", "B"}},
                                                      {"Skor:", {"S", "B"}},
                                                      {"Ergebnis:", {"S", "W"}},
                                                      {"Puntaje:", {"short color B", "short color W"}},
                                                      {"分数:", {"黑", "白"}},
                                                      {"分數:", {"黑", "白"}},
                                                      {"目差：", {"黒", "白"}},
                                                      {"예상 집 차이:", {"흑", "백"}},
                                                      {"Очки:", {"Ч", "Б"}},
                                                      {"Рахунок:", {"Ч", "Б"}}}};

/// Reads KaTrain's lines: the score, the win rate, the points lost and the best move. Only the score is known by its
/// word, and the others by their order and form.
void read_katrain_lines(std::span<const std::string_view> lines, const KatrainWords& words, Size size,
                        Evaluation& known) {
    const std::string_view score = trim(lines.front().substr(words.score.size()));
    const std::size_t plus = score.find('+');
    const auto side_in = [&](std::string_view text) {
        for (const Color color : kColors) {
            if (trim(text).ends_with(words.colors[color])) return color;
        }
        return Color::none;
    };
    const EngineFigure lead = plus == std::string_view::npos ? std::nullopt : to_number<double>(score.substr(plus + 1));
    if (!lead || side_in(score.substr(0, plus)) == Color::none) return;
    known.add_figures({}, lead_of_black(lead, side_in(score.substr(0, plus))));
    if (lines.size() < 2 || !contains(lines[1], "%")) return;
    if (const Color side = side_in(lines[1].substr(0, lines[1].find_first_of("%0123456789"))); side != Color::none)
        known.add_figures(winrate_of_black(first_decimal(lines[1]), side), {});
    for (const std::string_view line : lines.subspan(2).first(std::min<std::size_t>(lines.size() - 2, 2))) {
        if (contains(line, "%")) return;
        if (!contains(line, "+")) {
            if (!known.points_lost) known.points_lost = as_points(first_decimal(line));
            continue;
        }
        for (const std::string& word : ascii_words(std::string(line))) {
            if (!known.best_point) known.best_point = parse_engine_move(word, size);
        }
        return;
    }
}

/// A line such as `* Score lead: W 0.87`. `side` is the one that the comment speaks for, if the line names none.
void read_analyze_sgf_line(std::string_view line, Color side, Evaluation& known) {
    const std::size_t colon = line.find(": ");
    if (colon == std::string_view::npos) return;
    const std::string_view name = line.substr(0, colon);
    const std::string_view value = line.substr(colon + 2);
    if (value.starts_with("B ") || value.starts_with("W ")) side = value[0] == 'B' ? Color::black : Color::white;
    if (side == Color::none) return;
    const EngineFigure figure = first_decimal(value);
    if (name == "* Win rate") known.add_figures(winrate_of_black(figure, side), {});
    if (name == "* Score lead") known.add_figures({}, lead_of_black(figure, side));
    if (name == "* Win rate loss" || name == "* Win rate drop") known.winrate_lost = as_points(figure);
    if (name == "* Score loss" || name == "* Score drop") known.points_lost = as_points(figure);
}

/// KataGo's own games have comments such as `0.52 0.48 0.00 0.4 v=600`: White's chances to win, to lose and to have no
/// result, White's lead, and the visits.
void read_self_play_comment(std::string_view comment, Evaluation& known) {
    constexpr std::size_t kEnoughBytes = 80;  // for those five words
    const std::vector<std::string_view> words = split(comment.substr(0, kEnoughBytes), ' ');
    if (words.size() < 5 || !words[4].starts_with("v=")) return;
    const EngineFigure white_wins = to_number<double>(words[0]);
    const EngineFigure black_wins = to_number<double>(words[1]);
    const EngineFigure no_result = to_number<double>(words[2]);
    const EngineFigure white_lead = to_number<double>(words[3]);
    if (!white_wins || !black_wins || !no_result) return;
    known.add_figures(100 * (*black_wins + (*no_result / 2)), lead_of_black(white_lead, Color::white));
}

}  // namespace

void read_review_comment(std::string_view comment, Size size, Evaluation& known) {
    read_self_play_comment(comment, known);
    std::vector<std::string_view> lines = split(comment, '\n');
    std::ranges::transform(lines, lines.begin(), trim);
    Color side = Color::none;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i] == "As Black:") side = Color::black;
        if (lines[i] == "As White:") side = Color::white;
        if (lines[i].starts_with("* ")) read_analyze_sgf_line(lines[i], side, known);
        for (const KatrainWords& words : kKatrainWords) {
            if (lines[i].starts_with(words.score)) read_katrain_lines(std::span(lines).subspan(i), words, size, known);
        }
    }
}

}  // namespace sgftally
