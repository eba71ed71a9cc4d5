#include "problems/grade_marks.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace sgftally {
namespace {

using namespace std::string_view_literals;

constexpr std::array kWordsForRight{"correct"sv, "success"sv, "solved"sv, "正解"sv, "正确"sv,
                                    "正確"sv,    "成功"sv,    "정해"sv,   "정답"sv};
/// A denial starts before the word that it denies, and so is found first.
constexpr std::array kWordsForWrong{"wrong"sv,  "incorrect"sv, "not correct"sv, "unsuccess"sv, "fail"sv, "mistake"sv,
                                    "不正解"sv, "不正确"sv,    "不正確"sv,      "不成功"sv,    "失败"sv, "失敗"sv,
                                    "错"sv,     "錯"sv,        "실패"sv,        "오답"sv};
constexpr std::array kSentenceEnds{"."sv, "!"sv, "\n"sv, "。"sv, "！"sv};
/// In English, Chinese, Japanese and Korean.
constexpr PerColor<std::array<std::string_view, 4>> kNamesOfSides{
    {{{"black", "黑", "黒", "흑"}, {"white", "白", "白", "백"}}}};

std::size_t first_place_of(std::span<const std::string_view> words, std::string_view text) {
    std::size_t place = std::string_view::npos;
    for (const std::string_view word : words) place = std::min(place, text.find(word));
    return place;
}

/// Only the first sentence counts, since the rest explains, and may well speak of other moves.
Grade grade_in_words(std::string_view text, Color solver) {
    // goproblems has this word anywhere in the comment, and some collections a plus at its start.
    if (text.find("RIGHT") != std::string_view::npos || text.starts_with('+')) return Grade::right;
    std::string sentence = boost::trim_copy(std::string(text), std::locale::classic());
    sentence.resize(std::min(sentence.size(), first_place_of(kSentenceEnds, sentence)));
    boost::to_lower(sentence, std::locale::classic());
    if (sentence == "right") return Grade::right;
    // "White fails" is no verdict against Black.
    if (first_place_of(kNamesOfSides[opponent(solver)], sentence) == 0) return Grade::none;
    const std::size_t right = first_place_of(kWordsForRight, sentence);
    const std::size_t wrong = first_place_of(kWordsForWrong, sentence);
    if (right == wrong) return Grade::none;
    return right < wrong ? Grade::right : Grade::wrong;
}

}  // namespace

Grade grade_marked_in(const Record& record, std::uint32_t node, Color solver) {
    // A good move of the other side's may just as well be a refutation.
    const bool is_solvers = record.nodes[node].move.color == solver;
    Grade in_words = Grade::none;
    for (const Property& property : record.properties_of(node)) {
        const std::string_view name = record.name(property);
        if (name == "WV" || (name == "BM" && is_solvers)) return Grade::wrong;
        if (name == "TE" && is_solvers) return Grade::right;
        if ((name == "C" || name == "N") && in_words == Grade::none)
            in_words = grade_in_words(record.value(property), solver);
    }
    return in_words;
}

}  // namespace sgftally
