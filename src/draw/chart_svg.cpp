// A chart as SVG.
#include "draw/chart.hpp"
#include "draw/svg.hpp"
#include "go/notation.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

#include <cmath>

namespace sgftally {
namespace {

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
                                           counted(picture_.moves(), "move"), picture_.curves.front().last_value()));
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
        for (std::size_t move = 0; move <= picture_.moves();
             move += tick_step(picture_.last_on_axis(), kMostMoveSteps)) {
            svg_.add(R"(<path d="M{:.1f} {:.1f}v5" stroke="#8b867d"/>)", x_of(move), bottom);
            svg_.text(x_of(move), bottom + 19, with_commas(move));
        }
        svg_.text((kPlotLeft + kPlotRight) / 2, bottom + 38, "Move");
        svg_.text(-(top_ + (kPlotHeight / 2)), Svg::kMargin + 6, picture_.quantity, R"svg(transform="rotate(-90)")svg");
        svg_.add("</g>");
    }

    void draw_line(const Curve& curve) {
        constexpr std::size_t kMostDots = 40;  // a longer game gets a dot only at its end
        std::vector<std::pair<double, double>> places;
        std::string points;
        for (std::size_t move = 0; move <= picture_.moves(); ++move) {
            if (const std::optional<double> value = curve.values[move]) places.emplace_back(x_of(move), y_of(*value));
        }
        for (const auto& [x, y] : places) points += fmt::format("{}{:.1f},{:.1f}", points.empty() ? "" : " ", x, y);
        svg_.add(R"(<polyline points="{}" {} stroke-linejoin="round"/>)", points, kStroke[curve.color]);
        for (const auto& [x, y] : std::span(places).last(places.size() <= kMostDots + 1 ? places.size() : 1)) {
            // Black's is the larger, and shows around White's where the totals are equal.
            svg_.add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" {}/>)", x, y, curve.color == Color::black ? 5 : 3,
                     kDot[curve.color]);
        }
    }

    void draw_end_labels() {
        constexpr double kLeastGap = 15;
        const double apart = y_of(picture_.curves.back().last_value()) - y_of(picture_.curves.front().last_value());
        const double push = picture_.even ? 0 : std::copysign(std::max(kLeastGap - std::abs(apart), 0.0) / 2, apart);
        for (const Curve& curve : picture_.curves) {
            svg_.text(x_of(curve.end()) + 11,
                      y_of(curve.last_value()) + 4.5 + (curve.color == Color::black ? -push : push),
                      fmt::format("{:.{}f}", curve.last_value(), picture_.even ? 1 : 0),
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

std::string chart_as_svg(const ChartPicture& picture) { return SvgChart(picture).draw(); }

}  // namespace sgftally
