#include "draw/chart.hpp"

#include "draw/svg.hpp"
#include "go/notation.hpp"
#include "replay/summary.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

#include <cmath>

namespace sgftally {
namespace {

constexpr std::size_t kGutter = 6;
constexpr std::size_t kRoughHeight = 18;

/// What a cell of the plot holds, as bits.
enum Ink : std::uint8_t { black_point = 1, white_point = 2, black_trail = 4, white_trail = 8 };

double last_value(const Curve& curve) { return curve.values[curve.end()].value_or(0); }

class TextChart {
public:
    TextChart(const ChartPicture& picture, const Screen& screen)
        : picture_(picture),
          screen_(screen),
          ticks_(static_cast<std::size_t>((picture.highest - picture.lowest) / picture.step)),
          rows_a_tick_(std::min(static_cast<std::size_t>(picture.step), kRoughHeight / ticks_)),
          width_(picture.moves() == 0 ? 12 : std::clamp<std::size_t>(screen.width, kGutter + 12, 400) - kGutter - 1),
          cells_((ticks_ * rows_a_tick_) + 1, std::vector<unsigned>(width_)) {
        for (const Curve& curve : picture.curves) plot(curve);
    }

    [[nodiscard]] std::string draw() const {
        std::string text = heading_as_text(picture_.heading, screen_) + legend() + '\n' +
                           (picture_.even ? picture_.quantity : to_lower(picture_.quantity)) + '\n';
        for (std::size_t row = cells_.size(); row-- > 0;) {
            const bool is_tick = row % rows_a_tick_ == 0;
            text += fmt::format(
                "{:>4} {}",
                is_tick ? fmt::to_string(picture_.lowest + (static_cast<int>(row / rows_a_tick_) * picture_.step)) : "",
                is_tick ? screen_.pick("┤", "+") : screen_.pick("│", "|"));
            for (const unsigned inks : cells_[row]) text += glyph(inks);
            end_line(text);
        }
        return text + axis() + captures();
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
            const auto [last_move, last_value] =
                std::exchange(before, {{move, *value}}).value_or(std::pair(move, *value));
            // A trail of single cells would only look like noise.
            const unsigned between = 3 * picture_.moves() < width_ || last_move + 1 < move ? black_trail : black_point;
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
                curve == picture_.curves.end() ? "" : fmt::format(", ends at {}", last_value(*curve));
            const std::string& player = picture_.heading.player[color];
            const std::size_t room = screen_.width - std::min(screen_.width, end.size() + 2);
            text += fmt::format("{} {}{}\n", marker(color), shorten(screen_.ascii ? only_ascii(player) : player, room),
                                end);
        }
        return picture_.even ? text : text + "* both\n";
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
    std::size_t ticks_;  ///< above the lowest
    std::size_t rows_a_tick_;
    std::size_t width_;
    std::vector<std::vector<unsigned>> cells_;  ///< from the bottom row up
};

constexpr double kChartWidth = 820;
constexpr double kPlotLeft = 66;
constexpr double kPlotRight = kChartWidth - 52;
constexpr double kPlotHeight = 280;

constexpr PerColor<std::string_view> kInk{{"#1f1d1a", "#c2610c"}};
constexpr PerColor<std::string_view> kStroke{
    {R"(fill="none" stroke="#1f1d1a" stroke-width="2")",
     R"(fill="none" stroke="#c2610c" stroke-width="2" stroke-dasharray="5 2.5")"}};
constexpr PerColor<std::string_view> kDot{
    {R"(fill="#1f1d1a" stroke="#fff")", R"(fill="#fff" stroke="#c2610c" stroke-width="1.6")"}};

class SvgChart {
public:
    explicit SvgChart(const ChartPicture& picture) : picture_(picture), svg_(kChartWidth) {}

    std::string draw() {
        const double legend = svg_.heading(picture_.heading, "") + 14;
        top_ = legend + 22;
        draw_legend(legend);
        draw_axes();
        for (const Curve& curve : picture_.curves) draw_line(curve);
        draw_end_labels();
        double y = top_ + kPlotHeight + 40;
        if (std::ranges::count(picture_.steps, 0, &Step::captured) < std::ssize(picture_.steps)) {
            y += 10;
            svg_.text(Svg::kMargin, y, "Captures", R"(font-size="12" fill="#5c5852")");
            for (const Color color : kColors) {
                y += 22;
                draw_captures(color, y - 4);
            }
        }
        if (picture_.even) {
            return svg_.finish(y + Svg::kMargin,
                               fmt::format("{} over {}. It ends at {}.", picture_.quantity,
                                           counted(picture_.moves(), "move"), last_value(picture_.curves.front())));
        }
        const auto& last = picture_.steps.back().liberties;
        return svg_.finish(y + Svg::kMargin,
                           fmt::format("Liberty totals over {}. Black ends at {}, and White at {}.",
                                       counted(picture_.moves(), "move"), last[Color::black], last[Color::white]));
    }

private:
    [[nodiscard]] double x_of(std::size_t move) const {
        const double part =
            picture_.moves() == 0 ? 0.5 : static_cast<double>(move) / static_cast<double>(picture_.moves());
        return std::lerp(kPlotLeft, kPlotRight, part);
    }

    [[nodiscard]] double y_of(double value) const {
        return top_ + (kPlotHeight * (1 - ((value - picture_.lowest) / (picture_.highest - picture_.lowest))));
    }

    void draw_legend(double y) {
        constexpr double kRoom = (kChartWidth / 2) - Svg::kMargin - 54;
        double x = Svg::kMargin;
        for (const Color color : kColors) {
            const std::string label = Svg::fit(picture_.heading.player[color], kRoom, 13);
            if (color == Color::black || !picture_.even)
                svg_.add(R"(<path d="M{:.1f} {:.1f}h35" {}/>)", x, y - 4.5, kStroke[color]);
            svg_.add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4" {}/>)", x + 17.5, y - 4.5, kDot[color]);
            svg_.text(x + 43, y, label);
            x += 64 + (7.6 * static_cast<double>(display_width(label)));
        }
    }

    void draw_axes() {
        const double bottom = y_of(picture_.lowest);
        svg_.add(R"(<g font-size="12" fill="#5c5852" text-anchor="middle">)");
        for (int value = picture_.lowest; value <= picture_.highest; value += picture_.step) {
            svg_.add(R"(<path d="M{} {:.1f}H{}" stroke="{}"/>)", kPlotLeft, y_of(value), kPlotRight,
                     value == picture_.lowest || value == picture_.even ? "#8b867d" : "#e7e4de");
            svg_.text(kPlotLeft - 9, y_of(value) + 4, fmt::to_string(value), R"(text-anchor="end")");
        }
        for (std::size_t move = 0; move <= picture_.moves(); move += tick_step(picture_.last_on_axis(), 12)) {
            svg_.add(R"(<path d="M{:.1f} {:.1f}v5" stroke="#8b867d"/>)", x_of(move), bottom);
            svg_.text(x_of(move), bottom + 19, with_commas(move));
        }
        svg_.text((kPlotLeft + kPlotRight) / 2, bottom + 38, "Move");
        svg_.text(-(top_ + (kPlotHeight / 2)), Svg::kMargin + 6, picture_.quantity, R"svg(transform="rotate(-90)")svg");
        svg_.add("</g>");
    }

    void draw_line(const Curve& curve) {
        constexpr std::size_t kMostDots = 40;
        std::vector<std::pair<double, double>> places;
        std::string points;
        for (std::size_t move = 0; move <= picture_.moves(); ++move) {
            if (const std::optional<double> value = curve.values[move]) places.emplace_back(x_of(move), y_of(*value));
        }
        for (const auto& [x, y] : places) points += fmt::format("{}{:.1f},{:.1f}", points.empty() ? "" : " ", x, y);
        svg_.add(R"(<polyline points="{}" {} stroke-linejoin="round"/>)", points, kStroke[curve.color]);
        for (const auto& [x, y] : std::span(places).last(places.size() <= kMostDots + 1 ? places.size() : 1)) {
            // Black's is the larger, and shows round White's where the totals are equal.
            svg_.add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" {}/>)", x, y, curve.color == Color::black ? 5 : 3,
                     kDot[curve.color]);
        }
    }

    void draw_end_labels() {
        constexpr double kLeastGap = 15;
        const double apart = y_of(last_value(picture_.curves.back())) - y_of(last_value(picture_.curves.front()));
        const double push = picture_.even ? 0 : std::copysign(std::max(kLeastGap - std::abs(apart), 0.0) / 2, apart);
        for (const Curve& curve : picture_.curves) {
            svg_.text(x_of(curve.end()) + 11,
                      y_of(last_value(curve)) + 4.5 + (curve.color == Color::black ? -push : push),
                      fmt::format("{:.{}f}", last_value(curve), picture_.even ? 1 : 0),
                      fmt::format(R"(font-weight="bold" fill="{}")", kInk[curve.color]));
        }
    }

    /// A dot's area is the number of stones, and a large one carries that number.
    void draw_captures(Color color, double y) {
        constexpr int kLarge = 5;
        svg_.text(Svg::kMargin, y + 4, color_name(color), R"(font-size="12" fill="#5c5852")");
        svg_.add(R"(<path d="M{} {:.1f}H{}" stroke="#e7e4de"/>)", kPlotLeft, y, kPlotRight);
        std::vector<std::size_t> moves;
        for (std::size_t move = 1; move <= picture_.moves(); ++move) {
            if (picture_.steps[move].move.color == color && picture_.steps[move].captured > 0) moves.push_back(move);
        }
        std::ranges::stable_sort(moves, {}, [&](std::size_t move) { return picture_.steps[move].captured; });
        for (const std::size_t move : moves) {
            const std::uint16_t stones = picture_.steps[move].captured;
            svg_.add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" {}><title>Move {}: {} takes {}</title></circle>)",
                     x_of(move), y, std::min(3.3 * std::sqrt(stones), 10.0), kDot[color], move, color_name(color),
                     counted(stones, "stone"));
            if (stones < kLarge) continue;
            svg_.text(x_of(move), y + 3.5, fmt::to_string(stones),
                      fmt::format(R"(font-size="10" text-anchor="middle" fill="{}")",
                                  color == Color::black ? "#fff" : "#1f1d1a"));
        }
    }

    const ChartPicture& picture_;
    Svg svg_;
    double top_ = 0;
};

}  // namespace

std::size_t tick_step(std::size_t range, std::size_t most_steps) {
    for (std::size_t power = 1;; power *= 10) {
        for (const std::size_t digit : {1U, 2U, 5U}) {
            if (digit * power * std::max<std::size_t>(most_steps, 1) >= range) return digit * power;
        }
    }
}

std::size_t Curve::end() const {
    std::size_t count = values.size();
    while (count > 0 && !values[count - 1]) --count;
    return count - 1;
}

ChartPicture::ChartPicture(Heading game, std::span<const Step> rows)
    : heading(std::move(game)), steps(rows), quantity("Liberties") {
    for (const Color color : kColors) {
        Curve& curve = curves.emplace_back(Curve{color});
        for (const Step& row : rows) curve.values.emplace_back(row.liberties[color]);
    }
    const int peak = std::max<int>(std::ranges::max(summarise({.steps = rows}).peak.values), 1);
    step = static_cast<int>(tick_step(static_cast<std::size_t>(peak), 7));
    highest = (peak + step - 1) / step * step;
}

ChartPicture::ChartPicture(Heading game, std::span<const Step> rows, Curve curve, bool is_winrate)
    : heading(std::move(game)),
      steps(rows),
      curves{std::move(curve)},
      quantity("Black's win rate, in percent"),
      highest(100),
      step(25),
      even(50) {
    if (is_winrate) return;
    double least = -1;
    double most = 1;
    for (const std::optional<double>& lead : curves.front().values) {
        least = std::min(least, lead.value_or(0));
        most = std::max(most, lead.value_or(0));
    }
    quantity = "Black's lead, in points";
    step = static_cast<int>(tick_step(static_cast<std::size_t>(std::ceil(most - least)), 7));
    lowest = step * static_cast<int>(std::floor(least / step));
    highest = step * static_cast<int>(std::ceil(most / step));
    even = 0;
}

std::string chart_as_text(const ChartPicture& picture, const Screen& screen) {
    return TextChart(picture, screen).draw();
}

std::string chart_as_svg(const ChartPicture& picture) { return SvgChart(picture).draw(); }

}  // namespace sgftally
