#include "read/results.hpp"

#include "read/amounts.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sgftally {
namespace {

constexpr std::size_t kAbsent = std::string_view::npos;

/// Where the first of the blank-separated `words` stands. A word of Latin letters must start a word of the text.
std::size_t first_of(std::string_view text, std::string_view words) {
    std::size_t first = kAbsent;
    for (const std::string_view word : split(words, ' ')) {
        std::size_t at = text.find(word);
        while (at != kAbsent && at > 0 && is_letter(word[0]) && is_letter(text[at - 1])) at = text.find(word, at + 1);
        first = std::min(first, at);
    }
    return first;
}

std::string plain_form(std::string_view result) {
    constexpr std::size_t kLongest = 200;
    return to_lower(trim(to_half_width(result.substr(0, kLongest))));
}

/// The first amount that is not a number of moves, a board or a rank, in points.
std::optional<double> margin_in(std::string_view text) {
    for (text = trim(text); !text.empty(); text = trim(text)) {
        const std::size_t before = text.size();
        const std::optional<Amount> amount = take_amount(text);
        if (text.size() == before) text.remove_prefix(1);
        if (!amount || take_word(text, "手 수 move 局 路 段")) continue;
        // Points come in halves, so a quarter must be a quarter of a stone.
        const bool is_in_stones = amount->is_in_stones || std::fmod(amount->number, 0.5) == 0.25;
        return is_in_stones ? amount->number * 2 : amount->number;
    }
    return std::nullopt;
}

/// A remark in parentheses gives a margin only if it starts with one.
std::string_view before_remark(std::string_view words) {
    const std::size_t open = words.find('(');
    const std::string_view inside = open == kAbsent ? "" : trim(words.substr(open + 1));
    return inside.empty() || is_digit(inside.front()) || inside.starts_with("半") ? words : words.substr(0, open);
}

Result result_in(std::string_view words, std::string_view winner) {
    const std::string packed = without_blanks(words);
    const auto says = [&](std::string_view letter, std::string_view names) {
        const std::size_t at = first_of(packed, letter);
        return (at != kAbsent && !is_letter(packed[at + letter.size()])) || first_of(words, names) != kAbsent;
    };
    if (says("+t", "time 超时 超時 时间 時間 切れ 시간")) return {winner, "time"};
    if (says("+f", "forfeit default disconnect 弃权 棄權 棄権 不战 不戰 不戦 犯规 犯規 反則 기권 반칙 부전"))
        return {winner, "forfeit"};
    if (says("+res", "res.") || says("+r", "resi resg 中盘 中盤 中押 认输 認輸 投了 投子 不计 不計 불계"))
        return {winner, "resign"};
    const std::optional<double> margin = margin_in(before_remark(words));
    return {winner, margin ? "points" : "", margin};
}

}  // namespace

Result parse_result(std::string_view text) {
    const std::string_view winner = parse_winner(text);
    if (winner.empty()) return {};
    if (winner == "draw") return {winner, "points", 0.0};
    const std::string words = with_arabic_numerals(plain_form(text));
    // What follows a whole result is a remark, as in "W+2.5, no time limit".
    const std::string_view head =
        std::string_view(words).substr(0, std::min(words.find_first_of("(;"), words.find(", ")));
    if (head.size() < words.size() && parse_winner(head) == winner) {
        if (const Result result = result_in(head, winner); !result.ending.empty()) return result;
    }
    return result_in(words, winner);
}

Result parse_fox_result(std::string_view text, bool is_chinese) {
    Result result = parse_result(text);
    if (!result.margin || result.winner == "draw") return result;
    const long hundredths = std::lround(*result.margin * 100);
    // These three margins are codes, and say nothing of the points.
    if (hundredths == 0 || hundredths == 2 || hundredths == 3) return {result.winner};
    // 3.2 and 1.7 are 3.25 and 1.75 stones, cut to one decimal place.
    if (is_chinese && hundredths % 50 == 20) result.margin = static_cast<double>(hundredths + 5) / 50;
    return result;
}

std::string standard_result(const Result& result) {
    if (result.winner.size() != 1) return result.winner.empty() ? "?" : "0";
    if (result.margin) return fmt::format("{}+{}", result.winner, *result.margin);
    return fmt::format("{}+{}", result.winner, to_upper(result.ending.substr(0, 1)));
}

std::string_view parse_winner(std::string_view result) {
    if (result.starts_with("B+")) return "B";
    if (result.starts_with("W+")) return "W";
    const std::string text = plain_form(result);
    const std::string packed = without_blanks(text);
    if (packed == "b" || packed.starts_with("b+") || packed.starts_with("black+") || packed == "black") return "B";
    if (packed == "w" || packed.starts_with("w+") || packed.starts_with("white+") || packed == "white") return "W";
    if (is_one_of(packed, "0 d = 和 tie")) return "draw";
    if (first_of(text, "无胜负 無勝負 무효 both 双方 両") != kAbsent) return {};
    if (first_of(text, "draw jigo 和棋 和局 平局 持碁 ジゴ 引き分け 무승부 빅") != kAbsent) return "draw";

    // The colour that is named first is the subject, and the first verb after it says how it fared.
    const bool letter_first = text.size() > 1 && !is_letter(text[1]);
    const std::size_t black = letter_first && text[0] == 'b' ? 0 : first_of(text, "black b+ 黑 黒 흑");
    const std::size_t white = letter_first && text[0] == 'w' ? 0 : first_of(text, "white w+ 白 백");
    if (black == white) return {};
    const std::string_view rest = std::string_view(text).substr(std::min(black, white));
    const std::size_t wins = first_of(rest, "win won + 胜 勝 승 中押");
    const std::size_t loses = first_of(rest, "resign lose lost forfeit 负 負 败 敗 认输 認輸 投了 패");
    if (wins == loses) return {};
    // In 黑超时白胜 the verb has a subject of its own.
    const std::size_t verb = std::min(wins, loses) + std::min(black, white);
    const bool both_precede_verb = std::max(black, white) < verb;
    const bool about_black = both_precede_verb ? black > white : black < white;
    return about_black == (wins < loses) ? "B" : "W";
}

}  // namespace sgftally
