#include "go/notation.hpp"
#include "grammar/judge.hpp"
#include "read/formats.hpp"
#include "read/tree_builder.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

using grammar::JudgeLine;
using grammar::JudgeNumber;
using Numbers = std::span<const JudgeNumber>;

/// Finds each colour's line. If two lines have numbers, empty lines mean nothing. If only one has, it is Black's if it
/// comes first, and else White's.
PerColor<Numbers> assign_lines(const Reading& reading, const std::vector<JudgeLine>& lines) {
    std::vector<const JudgeLine*> filled;
    for (const JudgeLine& line : lines) {
        if (!line.numbers.empty()) filled.push_back(&line);
    }
    if (filled.size() > 2) {
        throw Error(
            code::kJudgeSyntax,
            say("judge-third-line", "a third line of numbers: Black's stones go on one line, and White's on the next"),
            {reading.offset_of(filled[2]->numbers.front().written)});
    }
    if (filled.size() == 2) return {{filled[0]->numbers, filled[1]->numbers}};
    if (filled.empty()) return {};
    if (filled[0] != lines.data()) return {{Numbers{}, filled[0]->numbers}};
    if (lines.size() == 1) {
        reading.findings.add(code::kOneLine, {reading.offset_of(filled[0]->written)},
                             [] { return say("one-line", "there is only one line, so White has no stones"); });
    }
    return {{filled[0]->numbers, Numbers{}}};
}

void check_count(const Reading& reading, Color color, Numbers numbers) {
    if (numbers.size() % 2 == 0) return;
    const Sentence side = color == Color::black ? say("black", "Black") : say("white", "White");
    throw Error(
        code::kJudgeOddCount,
        say("judge-odd-count", "{}'s line has an odd count of numbers ({}), and each stone needs a row and a column",
            side, numbers.size()),
        {reading.offset_of(numbers.back().written)});
}

void check_range(const Reading& reading, Numbers numbers) {
    const Size size = reading.judge_size;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const int lines = i % 2 == 0 ? size.height : size.width;
        if (numbers[i].value >= 0 && numbers[i].value < lines) continue;
        const Sentence axis = i % 2 == 0 ? say("row", "row") : say("column", "column");
        throw Error(code::kJudgeRange,
                    say("judge-range",
                        "the {0} {1} is off the {2} board, whose {0}s go from 0 to {3}; --size sets another board",
                        axis, quote(numbers[i].written), size_name(size), lines - 1),
                    {reading.offset_of(numbers[i].written)});
    }
}

void place_stones(const Reading& reading, const PerColor<Numbers>& numbers) {
    PerColor<PointSet> stones;
    for (const Color color : kColors) {
        for (std::size_t i = 0; i < numbers[color].size(); i += 2) {
            const Point point = Point::at(numbers[color][i].value, numbers[color][i + 1].value);
            const Where where{reading.offset_of(numbers[color][i].written)};
            if (stones[opponent(color)].contains(point))
                throw Error(code::kJudgeOverlap,
                            say("judge-overlap", "{} {} is listed for both colours", point.row, point.col), where);
            if (stones[color].contains(point)) {
                reading.findings.add(code::kRepeatedStone, where, [&] {
                    return fmt::format("{} {} is listed twice, and counted once", point.row, point.col);
                });
                continue;
            }
            stones[color].insert(point);
            reading.record.setup.push_back({0, {point, point}, color});
        }
    }
}

void note_layout(const Reading& reading, const grammar::JudgeText& text) {
    const std::string_view bytes = reading.text.bytes;
    const std::size_t odd = std::min(bytes.find_first_not_of("0123456789 \r\n"), bytes.find("  "));
    if (odd != std::string_view::npos) {
        reading.findings.add(code::kJudgeLayout, {odd}, "there is more than numbers with one blank between them");
    } else if (text.lines.size() > 2) {
        reading.findings.add(code::kJudgeLayout, {}, "there are empty lines beside the two that count");
    }
}

/// Makes a record of one setup node. The text is UTF-8.
void read_judge(Reading& reading) {
    reading.end = reading.text.bytes.size();
    const grammar::JudgeText text = grammar::parse_judge(reading.text.bytes);
    const std::string_view word = text.lines.empty() && text.bad_word.empty() ? trim(text.heading) : text.bad_word;
    if (!word.empty()) {
        throw Error(code::kJudgeSyntax, say("judge-no-number", "{} is no whole number", quote(word)),
                    {reading.offset_of(word)});
    }
    const PerColor<Numbers> numbers = assign_lines(reading, text.lines);
    for (const Color color : kColors) check_count(reading, color, numbers[color]);
    for (const Color color : kColors) check_range(reading, numbers[color]);

    reading.record.size = reading.judge_size;

    place_stones(reading, numbers);
    TreeBuilder(reading.record, 0).finish();
    if (reading.findings.wants_notes()) note_layout(reading, text);
}

}  // namespace

const Format kJudgeFormat{
    .name = "judge", .recognises = grammar::looks_like_judge, .read = read_judge, .is_position = true};

}  // namespace sgftally
