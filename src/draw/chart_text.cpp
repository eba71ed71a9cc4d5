// A chart as text.
#include "draw/chart.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <cmath>

namespace sgftally {
namespace {

// In terminal cells.
constexpr std::size_t kGutter = 6;        ///< for the labels of the values, and their axis
constexpr std::size_t kRoughHeight = 18;  ///< leaves room for the heading and the axis on a small screen
constexpr std::size_t kNarrowestPlot = 12;
constexpr std::size_t kWidestChart = 400;

/// The mark of a larger capture differs.
constexpr std::size_t kSmallCapture = 4;

/// What a cell of the plot holds, as bits.
enum Ink : std::uint8_t { black_point = 1, white_point = 2, black_trail = 4, white_trail = 8 };

class TextChart {
public:
    TextChart(const ChartPicture& picture, const Screen& screen, std::size_t rough_height)
        : picture_(picture),
          screen_(screen),
          ticks_(static_cast<std::size_t>((picture.highest - picture.lowest) / picture.step)),
          rows_per_tick_(std::clamp<std::size_t>(rough_height / ticks_, 1, static_cast<std::size_t>(picture.step))),
          width_(picture.moves() == 0 ? kNarrowestPlot
                                      : std::clamp(screen.width, kGutter + kNarrowestPlot, kWidestChart) - kGutter - 1),
          cells_((ticks_ * rows_per_tick_) + 1, std::vector<unsigned>(width_)) {
        for (const Curve& curve : picture.curves) plot(curve);
    }

    [[nodiscard]] std::string draw() const {
        return heading_as_text(picture_.heading, screen_) + legend() + '\n' + draw_plot() + captures();
    }

    [[nodiscard]] std::string draw_plot() const {
        std::string text = (picture_.even ? picture_.quantity : to_lower(picture_.quantity)) + '\n';
        for (std::size_t row = cells_.size(); row-- > 0;) {
            const bool is_tick = row % rows_per_tick_ == 0;
            text += fmt::format(
                "{:>4} {}",
                is_tick ? fmt::to_string(picture_.lowest + (static_cast<int>(row / rows_per_tick_) * picture_.step))
                        : "",
                is_tick ? screen_.pick("┤", "+") : screen_.pick("│", "|"));
            for (const unsigned inks : cells_[row]) text += glyph(inks);
            end_line(text);
        }
        return text + axis();
    }

private:
    static void end_line(std::string& text) { text.erase(text.find_last_not_of(' ') + 1).push_back('\n'); }

    [[nodiscard]] std::size_t column_of(std::size_t move) const {
        return ((move * (width_ - 1)) + (picture_.last_on_axis() / 2)) / picture_.last_on_axis();
    }

    /// The row of the mean of `count` values that have this sum.
    [[nodiscard]] std::size_t row_of(double sum, std::size_t count) const {
        const auto parts = static_cast<double>(count);
        const double scaled = (sum - (parts * picture_.lowest)) * static_cast<double>(cells_.size() - 1);
        return static_cast<std::size_t>(std::lround(scaled / (parts * (picture_.highest - picture_.lowest))));
    }

    void plot(const Curve& curve) {
        const unsigned shift = curve.color == Color::black ? 0 : 1;
        std::optional<std::pair<std::size_t, double>> before;
        for (std::size_t move = 0; move <= picture_.moves(); ++move) {
            const std::optional<double> value = curve.values[move];
            if (!value) continue;
            const std::size_t column = column_of(move);
            // Of the moves that share a column, the last is drawn: all of them would blur the lines into one band.
            if (move == picture_.moves() || column_of(move + 1) != column || !curve.values[move + 1])
                cells_[row_of(*value, 1)][column] |= unsigned{black_point} << shift;
            const auto [last_move, last_value] = before.value_or(std::pair(move, *value));
            before = {{move, *value}};
            // The cells between two moves get a thin trail if there are several. Single ones would look like noise.
            const bool has_long_gaps = 3 * picture_.moves() < width_ || last_move + 1 < move;
            const unsigned between = has_long_gaps ? black_trail : black_point;
            const std::size_t span = column - column_of(last_move);
            for (std::size_t back = 1; back < span; ++back) {
                const double sum =
                    (last_value * static_cast<double>(back)) + (*value * static_cast<double>(span - back));
                cells_[row_of(sum, span)][column - back] |= between << shift;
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
            const auto curve = std::ranges::find(picture_.curves, color, &Curve::color);
            const std::string end =
                curve == picture_.curves.end() ? "" : fmt::format(", ends at {}", curve->last_value());
            const std::string& player = picture_.heading.player[color];
            const std::size_t room = screen_.width - std::min(screen_.width, end.size() + 2);
            text += fmt::format("{} {}{}\n", marker(color), shorten(screen_.ascii ? only_ascii(player) : player, room),
                                end);
        }
        return picture_.even ? text : text + "* both\n";
    }

    [[nodiscard]] std::string axis() const {
        const std::size_t label_room = fmt::to_string(picture_.moves()).size() + 4;
        const std::size_t step =
            tick_step(picture_.last_on_axis(), std::min<std::size_t>(width_ / label_room, kMostMoveSteps));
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

    /// Under each column, what each side took there. It is no digit, since those of neighbouring columns would read as
    /// one number.
    [[nodiscard]] std::string captures() const {
        if (std::ranges::count(picture_.steps, 0, &Step::captured) == std::ssize(picture_.steps)) return {};
        std::string text = shorten("captures: ^ up to 4 stones, # more", screen_.width) + '\n';
        for (const Color color : kColors) {
            std::vector<std::size_t> taken(width_);
            for (std::size_t move = 1; move <= picture_.moves(); ++move) {
                if (picture_.steps[move].move.color == color) taken[column_of(move)] += picture_.steps[move].captured;
            }
            text += fmt::format("by {}  ", marker(color));
            for (const std::size_t stones : taken)
                text += stones == 0 ? " " : painted(color, stones > kSmallCapture ? "#" : "^");
            end_line(text);
        }
        return text;
    }

    const ChartPicture& picture_;
    const Screen& screen_;
    std::size_t ticks_;  ///< above the lowest
    std::size_t rows_per_tick_;
    std::size_t width_;
    std::vector<std::vector<unsigned>> cells_;  ///< from the bottom row up
};

}  // namespace

std::string chart_as_text(const ChartPicture& picture, const Screen& screen) {
    return TextChart(picture, screen, kRoughHeight).draw();
}

std::string small_chart_as_text(const ChartPicture& picture, const Screen& screen) {
    constexpr std::size_t kSmallHeight = 8;
    return TextChart(picture, screen, kSmallHeight).draw_plot();
}

}  // namespace sgftally
