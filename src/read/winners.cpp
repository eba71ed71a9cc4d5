#include "read/info_values.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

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

}  // namespace

std::string_view parse_winner(std::string_view result) {
    constexpr std::size_t kLongest = 200;
    const std::string text = to_lower(trim(to_half_width(result.substr(0, kLongest))));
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
    const bool about_black = std::max(black, white) < verb ? black > white : black < white;
    return about_black == (wins < loses) ? "B" : "W";
}

}  // namespace sgftally
