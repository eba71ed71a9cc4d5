// A diagram as text, in colour or not.
#include "draw/diagram.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace text_diagram {

// Of the 256 colours, which look the same under every theme.
constexpr int kWood = 137;
constexpr int kGridInk = 94;
constexpr int kBracketInk = 88;
constexpr int kLabelInk = 20;
constexpr PerColor<int> kStoneInk{{16, 231}};
constexpr PerColor<int> kLibertyInk{{17, 230}};
constexpr int kMutualLibertyInk = 53;

std::string inked(int ink, std::string_view text, const Screen& screen) {
    return screen.color && !trim(text).empty() ? fmt::format("\x1B[38;5;{}m{}", ink, text) : std::string(text);
}

std::string on_wood(const std::string& text, const Screen& screen) {
    return screen.color ? fmt::format("\x1B[1;48;5;{}m{}\x1B[0m", kWood, text) : text;
}

bool has_markup(const Spot& spot) { return spot.markup != Markup::none || !spot.label.empty(); }

/// What follows a stone: its number, its count, or both.
std::string suffix_of(const Spot& spot, bool is_numbered) {
    if (spot.stone == Color::none) return {};
    return spot.number + (is_numbered && !spot.count.empty() ? "/" : "") + spot.count;
}

std::string_view stone_glyph(const Spot& spot, const Screen& screen) {
    const bool is_black = spot.stone == Color::black;
    if (spot.is_dead) return is_black ? "x" : "o";
    if (spot.is_optional) return is_black ? screen.pick("•", "x") : screen.pick("◦", "o");
    if (spot.in_atari) return is_black ? screen.pick("▲", "#") : screen.pick("△", "@");
    return is_black ? screen.pick("●", "X") : screen.pick("○", "O");
}

/// One cell wide.
std::string glyph_of(const Spot& spot, const Screen& screen) {
    const auto pick = [&](int ink, std::string_view unicode, std::string_view ascii) {
        return inked(ink, screen.pick(unicode, ascii), screen);
    };
    if (spot.stone != Color::none) return inked(kStoneInk[spot.stone], stone_glyph(spot, screen), screen);
    if (!spot.number.empty()) return inked(kLabelInk, spot.number, screen);
    if (display_width(spot.label) == 1 && (!screen.ascii || is_ascii(spot.label)))
        return inked(kLabelInk, spot.label, screen);
    if (spot.is_optional) return pick(kGridInk, "?", "?");
    if (spot.territory != Color::none)
        return spot.territory == Color::black ? pick(kStoneInk[Color::black], "▪", "b")
                                              : pick(kStoneInk[Color::white], "▫", "w");
    if (spot.liberty_of[Color::black])
        return spot.liberty_of[Color::white] ? pick(kMutualLibertyInk, "×", "*")
                                             : pick(kLibertyInk[Color::black], "▪", "b");
    if (spot.liberty_of[Color::white]) return pick(kLibertyInk[Color::white], "▫", "w");
    return spot.is_star ? pick(kGridInk, "+", "+") : pick(kGridInk, "·", ".");
}

/// Each point is a gap, a glyph and room for the longest suffix. Brackets stand in the gaps and in that room.
class Rows {
public:
    Rows(const Diagram& diagram, const Screen& screen) : diagram_(diagram), screen_(screen) {
        for (const Spot& spot : diagram.spots) suffix_ = std::max(suffix_, suffix_of(spot, diagram.is_numbered).size());
        const std::size_t label = diagram.column_labels.empty() ? 1 : diagram.column_labels.back().size();
        // Three digits fill the gap, so that 19 lines fit a terminal. Each stone still starts with its glyph.
        const bool has_brackets = std::ranges::any_of(diagram.spots, has_markup);
        gap_ = suffix_ == 3 && !has_brackets ? 0 : (suffix_ > 0 ? 1 : label);
    }

    [[nodiscard]] std::size_t width() const { return (std::size_t(diagram_.size.width) * (gap_ + 1 + suffix_)) + 1; }

    [[nodiscard]] std::string column_labels() const {
        std::string text;
        for (const std::string& label : diagram_.column_labels)
            text += suffix_ == 0 ? fmt::format("{:>{}}", label, gap_ + 1)
                                 : fmt::format("{:{}}{:{}}", "", gap_, label, suffix_ + 1);
        return text.erase(text.find_last_not_of(' ') + 1);
    }

    [[nodiscard]] std::string row(int number) const {
        std::string text;
        std::string gap(gap_, ' ');
        for (int col = 0; col < diagram_.size.width; ++col) {
            const Spot& spot = diagram_.at(Point::at(number, col));
            const std::string_view brackets = has_markup(spot) ? "[]" : (spot.is_last ? "()" : "  ");
            if (!gap.empty() && brackets[0] != ' ') gap.back() = gap.back() == ' ' ? brackets[0] : '|';
            const std::string suffix = suffix_of(spot, diagram_.is_numbered);
            text += inked(kBracketInk, gap, screen_) + glyph_of(spot, screen_);
            if (!suffix.empty()) text += inked(kStoneInk[spot.stone], suffix, screen_);
            gap.assign(suffix_ - suffix.size() + (col + 1 == diagram_.size.width ? 1 : gap_), ' ');
            if (!gap.empty()) gap.front() = brackets[1];
        }
        return on_wood(text + inked(kBracketInk, gap, screen_), screen_);
    }

private:
    const Diagram& diagram_;
    const Screen& screen_;
    std::size_t suffix_ = 0;
    std::size_t gap_ = 1;
};

/// Without coordinates, lines show which sides are the board's edge.
std::string with_edges(const Diagram& diagram, const Rows& rows, const Screen& screen) {
    const Edges edges = diagram.edges;
    const auto side = [&](bool is_edge, std::string_view unicode, std::string_view ascii) {
        return is_edge ? screen.pick(unicode, ascii) : "";
    };
    const auto edge = [&](std::string_view left, std::string_view right) {
        std::string line(side(edges.left, left, "+"));
        for (std::size_t cell = 0; cell < rows.width(); ++cell) line += screen.pick("─", "-");
        return fmt::format(" {}{}\n", line, side(edges.right, right, "+"));
    };
    std::string text = edges.top ? edge("┌", "┐") : "";
    for (int row = 0; row < diagram.size.height; ++row) {
        text += fmt::format(" {}{}{}", side(edges.left, "│", "|"), rows.row(row), side(edges.right, "│", "|"));
        text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
    }
    return edges.bottom ? text + edge("└", "┘") : text;
}

}  // namespace text_diagram

std::string diagram_as_text(const Diagram& diagram, const Screen& screen) {
    const text_diagram::Rows rows(diagram, screen);
    if (diagram.row_labels.empty()) return text_diagram::with_edges(diagram, rows, screen);
    const std::string labels = fmt::format("   {}\n", rows.column_labels());
    std::string text = labels;
    for (int row = 0; row < diagram.size.height; ++row)
        text += fmt::format("{0:>2} {1} {0}\n", diagram.row_labels[static_cast<std::size_t>(row)], rows.row(row));
    return text + labels;
}

std::string spot_as_text(const Spot& spot, const Screen& screen) {
    return text_diagram::on_wood(fmt::format(" {} ", text_diagram::glyph_of(spot, screen)), screen);
}

std::string brackets_as_text(std::string_view brackets, const Screen& screen) {
    return text_diagram::on_wood(text_diagram::inked(text_diagram::kBracketInk, brackets, screen), screen);
}

std::string heading_as_text(const Heading& heading, const Screen& screen) {
    const auto line = [&](const std::string& text) {
        return shorten(screen.ascii ? only_ascii(text) : text, screen.width);
    };
    return screen.paint(fmt::emphasis::bold, line(heading.title)) + '\n' +
           (heading.details.empty() ? "" : line(heading.details) + '\n');
}

}  // namespace sgftally
