#include "draw/worksheet.hpp"

#include "draw/svg.hpp"

#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>

namespace sgftally {
namespace {

constexpr std::string_view kSheetStyle =
    ".figures { display: grid; grid: repeat(3, 80mm) / repeat(2, minmax(0, 1fr)); gap: 0 8mm; }\n";

/// A worksheet's words in one language.
struct Phrases {
    std::string_view usual_title, problems, answers;
    PerColor<std::string_view> to_play, colors;
    std::string_view one_or_other, answer, pass, found, missed, cross, source, names;
};

constexpr Phrases kEnglish{.usual_title = "Go problems",
                           .problems = "Problems",
                           .answers = "Answers",
                           .to_play = {{"Black to play.", "White to play."}},
                           .colors = {{"Black", "White"}},
                           .one_or_other = " or ",
                           .answer = "{} {}.",
                           .pass = "a pass",
                           .found = "The game had {} too.",
                           .missed = "The game had {}{}.",
                           .cross = " × was played.",
                           .source = "{}, after move {}",
                           .names = "Black {}, White {}"};
constexpr Phrases kChinese{.usual_title = "围棋练习",
                           .problems = "题目",
                           .answers = "答案",
                           .to_play = {{"黑先。", "白先。"}},
                           .colors = {{"黑", "白"}},
                           .one_or_other = " 或 ",
                           .answer = "{} {}。",
                           .pass = "停一手",
                           .found = "实战也是 {}。",
                           .missed = "实战是 {}{}。",
                           .cross = "× 是实战。",
                           .source = "{}，第 {} 手之后",
                           .names = "黑方 {}，白方 {}"};

const Phrases& phrases_in(Language language) { return language == Language::chinese ? kChinese : kEnglish; }

std::string task_in(Language language, const Problem& problem) {
    if (language == Language::english) return problem.task();
    if (problem.kind == Problem::Kind::better_move) return "找出更好的一手。";
    if (problem.kind == Problem::Kind::race) return "带标记的棋子正在对杀，请杀赢。";
    return fmt::format("{}带标记的 {} 子。", problem.kind == Problem::Kind::capture ? "吃掉" : "救出",
                       problem.chain().count());
}

std::string notes_in(Language language, const std::vector<std::string>& unseen_moves) {
    if (unseen_moves.empty()) return "";
    std::string notes = fmt::format("{}. ", fmt::join(unseen_moves, ", "));
    if (language == Language::english) return notes;
    for (const auto& [english, chinese] :
         {std::pair(" at ", " 在 "), {"passes", "停一手"}, {"elsewhere", "脱先"}, {", ", "，"}, {". ", "。"}})
        boost::replace_all(notes, english, chinese);
    return notes;
}

/// The position with the stones that the question is about; or where there are none, with the last move.
BoardContent content_of(const Problem& problem) {
    BoardContent content{{problem.position()}};
    problem.marked().for_each([&](Point stone) { content.markup.push_back({stone, Markup::triangle}); });
    const Move last = problem.scene.last_move();
    if (content.markup.empty() && last.places_stone()) content.markup.push_back({last.point, Markup::circle});
    return content;
}

std::string question_of(const Problem& problem, Region view, Language language) {
    std::string task = task_in(language, problem);
    BoardContent content = content_of(problem);
    const Point played = problem.played.value_or(kPass);
    if (problem.kind == Problem::Kind::better_move && played != kPass) {
        content.markup.push_back({played, Markup::cross});
        task += phrases_in(language).cross;
    }
    return fmt::format("<b>{}</b> {}</figcaption>\n{}", phrases_in(language).to_play[problem.color()], task,
                       PrintedBoard(content, {.region = view, .marks = Marks::none}, task).svg);
}

std::string answer_of(const Problem& problem, Region view, const ProblemSource& source, Language language) {
    const Phrases& words = phrases_in(language);
    const auto name_of = [&](Point point) {
        return point == kPass ? std::string(words.pass) : point_name(point, problem.position().size);
    };
    BoardContent content = content_of(problem);
    Figure& figure = content.figure.emplace(Figure{problem.position()});
    for (const Point point : problem.right.front())
        figure.add(figure.moves.size() + 1,
                   {point, figure.moves.size() % 2 == 0 ? problem.color() : opponent(problem.color())});

    std::string of_game;
    if (const std::optional<Point> played = problem.played) {
        const bool is_solved = problem.solved() == true;
        const bool is_marked =
            !is_solved && *played != kPass && view.contains(*played) && figure.stones.at(*played) == Color::none;
        if (is_marked) content.markup.push_back({*played, Markup::cross});
        of_game = fmt::format(fmt::runtime(is_solved ? words.found : words.missed), name_of(*played),
                              is_marked ? " (×)" : "");
    }
    std::vector<std::string> answers(problem.right.size());
    std::ranges::transform(problem.answers(), answers.begin(), name_of);
    const PrintedBoard board(content, {.region = view, .marks = Marks::none}, task_in(language, problem));
    std::string origin = fmt::format("<small>{}</small>",
                                     escape_markup(fmt::format(fmt::runtime(words.source), source.game, problem.move)));
    const auto& [black, white] = source.players.values;
    if (!black.empty() || !white.empty())
        origin += fmt::format("<small>{}</small>",
                              escape_markup(fmt::format(fmt::runtime(words.names), black.empty() ? "?" : black,
                                                        white.empty() ? "?" : white)));
    return fmt::format("<b>{}</b> {}{}{}</figcaption>\n{}",
                       fmt::format(fmt::runtime(words.answer), words.colors[problem.color()],
                                   fmt::to_string(fmt::join(answers, words.one_or_other))),
                       notes_in(language, board.unseen_moves), of_game, origin, board.svg);
}

}  // namespace

SheetEntry sheet_entry(const Problem& problem, Region view, const ProblemSource& source, Language language) {
    return {question_of(problem, view, language), answer_of(problem, view, source, language)};
}

std::string worksheet_as_html(std::span<const SheetEntry> entries, const std::optional<std::string>& title,
                              Language language) {
    constexpr std::size_t kOnPage = 6;
    const Phrases& words = phrases_in(language);
    std::string pages;
    for (const auto& [name, part] :
         {std::pair(words.problems, &SheetEntry::question), {words.answers, &SheetEntry::answer}}) {
        std::string heading(name);
        if (title) heading = part == &SheetEntry::question ? *title : fmt::format("{} · {}", name, *title);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (i % kOnPage == 0)
                pages += fmt::format("<section><h1>{}</h1><div class=\"figures\">\n", escape_markup(heading));
            pages += fmt::format("<figure><figcaption>{}. {}</figure>\n", i + 1, entries[i].*part);
            if ((i + 1) % kOnPage == 0 || i + 1 == entries.size()) pages += "</div></section>\n";
        }
    }
    return page_to_print(title.value_or(std::string(words.usual_title)), language, kSheetStyle, pages);
}

}  // namespace sgftally
