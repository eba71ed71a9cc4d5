#include "draw/svg.hpp"
#include "draw/svg_pictures.hpp"

namespace sgftally {
namespace {

// The board is drawn in units of a thirtieth of the distance between lines.
constexpr int kPitch = 30;
constexpr int kRim = 40;
constexpr double kLeastWidth = 440;

constexpr std::string_view kShapes = R"svg(<defs>
<radialGradient id="slate" cx=".36" cy=".3" r=".7"><stop stop-color="#5a5a5e"/><stop offset=".8" stop-color="#111"/></radialGradient>
<radialGradient id="shell" cx=".36" cy=".3" r=".8"><stop offset=".4" stop-color="#fff"/><stop offset="1" stop-color="#d9d6cf"/></radialGradient>
</defs>)svg";

class SvgBoard {
public:
    explicit SvgBoard(const BoardPicture& picture)
        : picture_(picture),
          across_(((picture.size().width - 1) * kPitch) + (2 * kRim)),
          down_(((picture.size().height - 1) * kPitch) + (2 * kRim)),
          scale_(std::clamp((kLeastWidth - (2 * Svg::kMargin)) / std::max(across_, down_), 1.0, 1.6)),
          width_(std::max(kLeastWidth, (across_ * scale_) + (2 * Svg::kMargin))),
          svg_(width_) {}

    std::string draw(bool explain) {
        svg_.add("{}", kShapes);
        double y = svg_.heading(picture_.heading(), picture_.caption());
        svg_.add(R"svg(<g transform="translate({:.1f} {:.1f}) scale({:.3f})">)svg", (width_ - (across_ * scale_)) / 2,
                 y, scale_);
        draw_grid();
        draw_points();
        svg_.add("</g>");
        y = draw_legend(y + (down_ * scale_) + 26);
        if (explain) {
            y += 20;
            for (const std::string& line : picture_.explanation()) {
                y += 17;
                svg_.text(Svg::kMargin, y, line, R"(font-family="monospace" xml:space="preserve")");
            }
        }
        return svg_.finish(y + Svg::kMargin + 6,
                           fmt::format("{}. Black has {}, and White {}.", picture_.caption(),
                                       picture_.total(Color::black), picture_.total(Color::white)));
    }

private:
    static int place(int line) { return kRim + (line * kPitch); }

    void draw_grid() {
        const Size size = picture_.size();
        svg_.add(R"(<rect width="{}" height="{}" rx="5" fill="#e6be78"/>)", across_, down_);
        std::string lines;
        for (int row = 0; row < size.height; ++row) lines += fmt::format("M{} {}H{}", kRim, place(row), across_ - kRim);
        for (int col = 0; col < size.width; ++col) lines += fmt::format("M{} {}V{}", place(col), kRim, down_ - kRim);
        svg_.add(R"(<path d="{}" stroke="#6b5226" stroke-width=".8"/>)", lines);
        svg_.add(
            R"(<path d="M{0} {0}H{1}V{2}H{0}Z" fill="none" stroke="#4a3717" stroke-width="1.6" stroke-linecap="square"/>)",
            kRim, across_ - kRim, down_ - kRim);
        svg_.add(R"(<g font-size="11" text-anchor="middle" fill="#4a3717">)");
        for (int col = 0; col < size.width; ++col) {
            for (const int y : {18, down_ - 10}) svg_.text(place(col), y, picture_.column_label(col));
        }
        for (int row = 0; row < size.height; ++row) {
            for (const int x : {13, across_ - 13}) svg_.text(x, place(row) + 4, picture_.row_label(row));
        }
        svg_.add("</g>");
    }

    void draw_points() {
        for (int row = 0; row < picture_.size().height; ++row) {
            for (int col = 0; col < picture_.size().width; ++col) {
                const Point point = Point::at(row, col);
                draw_mark(picture_.at(point), place(col), place(row), point == picture_.last_move());
            }
        }
    }

    void draw_mark(Mark mark, int x, int y, bool is_last) {
        const bool is_black = mark == Mark::black_stone || mark == Mark::black_in_atari;
        if (mark == Mark::star) {
            svg_.add(R"(<circle cx="{}" cy="{}" r="2.8" fill="#4a3717"/>)", x, y);
        } else if (mark >= Mark::black_stone) {
            svg_.add(R"svg(<circle cx="{}" cy="{}" r="14.2" fill="url(#{})" stroke="#2a2622" stroke-width=".7"/>)svg",
                     x, y, is_black ? "slate" : "shell");
        } else if (mark != Mark::empty) {
            svg_.add(R"(<rect x="{}" y="{}" width="10" height="10" fill="{}" stroke="#1f1d1a" stroke-width=".8"/>)",
                     x - 5, y - 5, mark == Mark::black_liberty ? "#1f1d1a" : "#fff");
        }
        if (mark == Mark::mutual_liberty) svg_.add(R"(<path d="M{} {}h10l-10 10z"/>)", x - 5, y - 5);
        if (mark >= Mark::black_in_atari)
            svg_.add(R"(<path d="M{} {}l7 12h-14z" fill="{}"/>)", x, y - 8, is_black ? "#ff6a55" : "#d42a14");
        if (is_last)
            svg_.add(R"(<circle cx="{}" cy="{}" r="9" fill="none" stroke="{}" stroke-width="1.8"/>)", x, y,
                     is_black ? "#fff" : "#1f1d1a");
    }

    void draw_sample(Mark mark, double x, double y, bool is_last = false) {
        svg_.add(R"svg(<g transform="translate({:.1f} {:.1f}) scale({})">)svg", x + 9, y - 4.5,
                 mark >= Mark::black_stone ? 0.66 : 1.0);
        draw_mark(mark, 0, 0, is_last);
        svg_.add("</g>");
    }

    double draw_legend(double y) {
        constexpr double kIndent = 26;
        for (const Color color : kColors) {
            draw_sample(color == Color::black ? Mark::black_stone : Mark::white_stone, Svg::kMargin, y);
            svg_.text(Svg::kMargin + kIndent, y + 0.5, picture_.total(color), R"(font-size="15" font-weight="bold")");
            svg_.text(Svg::kMargin + 150, y,
                      Svg::fit(picture_.heading().player[color], width_ - 150 - (2 * Svg::kMargin), 13));
            y += 25;
        }
        struct Entry {
            Mark mark;
            std::string_view label;
            double width;
        };
        constexpr std::array<Entry, 5> kEntries{{{Mark::black_liberty, "Black's liberty", 124},
                                                 {Mark::white_liberty, "White's liberty", 126},
                                                 {Mark::mutual_liberty, "Both", 72},
                                                 {Mark::white_in_atari, "In atari", 90},
                                                 {Mark::white_stone, "Last move", 94}}};
        double x = Svg::kMargin;
        y += 2;
        for (const auto& [mark, label, width] : kEntries) {
            if (x + width > width_ - Svg::kMargin) {
                x = Svg::kMargin;
                y += 24;
            }
            draw_sample(mark, x, y, mark == Mark::white_stone);
            svg_.text(x + kIndent, y, label, R"(font-size="12" fill="#5c5852")");
            x += width;
        }
        return y;
    }

    const BoardPicture& picture_;
    int across_;
    int down_;
    double scale_;  ///< a small board is drawn larger
    double width_;
    Svg svg_;
};

}  // namespace

std::string board_as_svg(const BoardPicture& picture, bool explain) { return SvgBoard(picture).draw(explain); }

}  // namespace sgftally
