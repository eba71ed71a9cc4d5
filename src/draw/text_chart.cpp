#include "draw/text_pictures.hpp"

#include "text/display.hpp"

#include <algorithm>

namespace sgftally {
namespace {

constexpr std::size_t kGutter = 6;
constexpr std::size_t kRoughHeight = 18;

/// What a cell of the plot holds, as bits.
enum Ink : std::uint8_t { black_point = 1, white_point = 2, black_trail = 4, white_trail = 8 };

std::size_t rounded(std::size_t numerator, std::size_t denominator) {
    return (numerator + (denominator / 2)) / denominator;
}

class TextChart {
public:
    TextChart(const ChartPicture& picture, const Screen& screen)
        : picture_(picture),
          screen_(screen),
          top_(picture.top_tick()),
          step_(picture.total_step()),
          rows_a_tick_(std::min(step_, kRoughHeight / (top_ / step_))),
          width_(picture.moves() == 0 ? 12 : std::clamp<std::size_t>(screen.width, kGutter + 12, 400) - kGutter - 1),
          cells_((top_ / step_ * rows_a_tick_) + 1, std::vector<unsigned>(width_)) {
        for (const Color color : kColors) plot(color);
    }

    [[nodiscard]] std::string draw() const {
        std::string text = heading_as_text(picture_.heading, screen_) + legend() + "\nliberties\n";
        for (std::size_t row = cells_.size(); row-- > 0;) {
            const bool is_tick = row % rows_a_tick_ == 0;
            text += fmt::format("{:>4} {}", is_tick ? fmt::to_string(row / rows_a_tick_ * step_) : "",
                                is_tick ? screen_.pick("┤", "+") : screen_.pick("│", "|"));
            for (const unsigned inks : cells_[row]) text += glyph(inks);
            end_line(text);
        }
        return text + axis() + captures();
    }

private:
    static void end_line(std::string& text) { text.erase(text.find_last_not_of(' ') + 1).push_back('\n'); }

    [[nodiscard]] std::size_t column_of(std::size_t move) const {
        return rounded(move * (width_ - 1), picture_.last_on_axis());
    }

    void plot(Color color) {
        const std::size_t height = cells_.size() - 1;
        const unsigned shift = color == Color::black ? 0 : 1;
        // A trail of single cells would only look like noise.
        const unsigned between = 3 * picture_.moves() < width_ ? black_trail : black_point;
        for (std::size_t move = 0; move <= picture_.moves(); ++move) {
            const std::size_t total = picture_.steps[move].liberties[color];
            const std::size_t column = column_of(move);
            // Of the moves that share a column, the last is drawn: all of them would blur the lines into one band.
            if (move == picture_.moves() || column_of(move + 1) != column) {
                cells_[rounded(total * height, top_)][column] |= unsigned{black_point} << shift;
            }
            if (move == 0) continue;
            const std::size_t before = picture_.steps[move - 1].liberties[color];
            const std::size_t span = column - column_of(move - 1);
            for (std::size_t back = 1; back < span; ++back) {
                const std::size_t row = rounded(((before * back) + (total * (span - back))) * height, top_ * span);
                cells_[row][column - back] |= between << shift;
            }
        }
    }

    [[nodiscard]] std::string painted(Color color, std::string_view text) const {
        return screen_.paint(
            fmt::fg(color == Color::black ? fmt::terminal_color::bright_blue : fmt::terminal_color::yellow), text);
    }

    [[nodiscard]] std::string marker(Color color) const {
        return painted(color, color == Color::black ? screen_.pick("●", "X") : screen_.pick("○", "O"));
    }

    [[nodiscard]] std::string glyph(unsigned inks) const {
        if ((inks & black_point) != 0) return (inks & white_point) != 0 ? "*" : marker(Color::black);
        if ((inks & white_point) != 0) return marker(Color::white);
        if ((inks & black_trail) != 0) return painted(Color::black, screen_.pick("╌", "-"));
        return inks != 0 ? painted(Color::white, screen_.pick("·", ".")) : " ";
    }

    [[nodiscard]] std::string legend() const {
        std::string text;
        for (const Color color : kColors) {
            const std::string end = fmt::format(", ends at {}", picture_.steps.back().liberties[color]);
            const std::string& player = picture_.heading.player[color];
            const std::size_t room = screen_.width - std::min(screen_.width, end.size() + 2);
            text += fmt::format("{} {}{}\n", marker(color), shorten(screen_.ascii ? only_ascii(player) : player, room),
                                end);
        }
        return text + "* both\n";
    }

    [[nodiscard]] std::string axis() const {
        const std::size_t label_room = fmt::to_string(picture_.moves()).size() + 4;
        const std::size_t step = tick_step(picture_.last_on_axis(), std::min<std::size_t>(width_ / label_room, 12));
        std::vector<bool> is_tick(width_);
        std::string labels = fmt::format("{:{}}", "move", kGutter + width_);
        for (std::size_t move = 0; move <= picture_.moves(); move += step) {
            const std::string label = fmt::to_string(move);
            is_tick[column_of(move)] = true;
            labels.replace(std::min(kGutter + column_of(move) - (label.size() / 2), labels.size() - label.size()),
                           label.size(), label);
        }
        std::string text = fmt::format("{:{}}{}", "", kGutter - 1, screen_.pick("└", "+"));
        for (const bool tick : is_tick) text += tick ? screen_.pick("┬", "+") : screen_.pick("─", "-");
        end_line(text.append("\n").append(labels));
        return text;
    }

    /// Under each column, what each side took there. Digits would run together into other numbers.
    [[nodiscard]] std::string captures() const {
        if (std::ranges::count(picture_.steps, 0, &Step::captured) == std::ssize(picture_.steps)) return {};
        std::string text = shorten("captures: ^ up to 4 stones, # more", screen_.width) + '\n';
        for (const Color color : kColors) {
            std::vector<std::size_t> taken(width_);
            for (std::size_t move = 1; move <= picture_.moves(); ++move) {
                if (picture_.steps[move].move.color == color) taken[column_of(move)] += picture_.steps[move].captured;
            }
            text += fmt::format("by {}  ", marker(color));
            for (const std::size_t stones : taken) text += stones == 0 ? " " : painted(color, stones > 4 ? "#" : "^");
            end_line(text);
        }
        return text;
    }

    const ChartPicture& picture_;
    const Screen& screen_;
    std::size_t top_;
    std::size_t step_;
    std::size_t rows_a_tick_;
    std::size_t width_;
    std::vector<std::vector<unsigned>> cells_;  ///< from the bottom row up
};

}  // namespace

std::string chart_as_text(const ChartPicture& picture, const Screen& screen) {
    return TextChart(picture, screen).draw();
}

}  // namespace sgftally
