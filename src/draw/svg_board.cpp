#include "draw/svg_diagram.hpp"
#include "draw/svg_pictures.hpp"
#include "text/display.hpp"

#include <algorithm>

namespace sgftally {
namespace {

constexpr double kLeastWidth = 440;
constexpr double kSampleWidth = 26;

struct Key {
    Spot sample;
    std::string_view meaning;
};

std::vector<Key> keys_of(const BoardPicture& picture) {
    std::vector<Key> keys;
    if (picture.marks == Marks::liberties) {
        keys = {{{.liberty_of = {{true, false}}}, "Black's liberty"},
                {{.liberty_of = {{false, true}}}, "White's liberty"},
                {{.liberty_of = {{true, true}}}, "Both"}};
    }
    if (picture.marks == Marks::counts)
        keys.push_back({{.stone = Color::white, .count = "3"}, "Its chain's liberties"});
    if (picture.marks != Marks::none) keys.push_back({{.stone = Color::white, .in_atari = true}, "In atari"});
    if (picture.marks != Marks::none && std::ranges::any_of(picture.diagram.spots, &Spot::is_last))
        keys.push_back({{.stone = Color::white, .is_last = true}, "Last move"});
    if (picture.marks != Marks::none && !picture.markup_notes.empty())
        keys.push_back({{.markup = Markup::triangle}, "The record's own marks"});
    return keys;
}

class SvgBoard {
public:
    SvgBoard(const BoardPicture& picture, bool is_mono)
        : picture_(picture),
          extent_(SvgDiagram::extent_of(picture.diagram)),
          scale_(std::clamp((kLeastWidth - (2 * Svg::kMargin)) / std::max(extent_.across, extent_.down), 1.0, 1.6)),
          width_(std::max(kLeastWidth, (extent_.across * scale_) + (2 * Svg::kMargin))),
          svg_(width_, is_mono),
          drawer_(svg_, is_mono) {}

    std::string draw() {
        y_ = svg_.heading(picture_.heading, picture_.caption);
        drawer_.draw(picture_.diagram, (width_ - (extent_.across * scale_)) / 2, y_, scale_);
        y_ += extent_.down * scale_;
        draw_unseen_moves();
        draw_players();
        draw_keys();
        y_ += picture_.explanation.empty() ? 0 : 20;
        for (const std::string& line : picture_.explanation)
            svg_.text(Svg::kMargin, y_ += 17, line, R"(font-family="monospace" xml:space="preserve")");
        return svg_.finish(y_ + Svg::kMargin + 6,
                           fmt::format("{}. Black has {}, and White {}.", picture_.caption,
                                       picture_.totals[Color::black], picture_.totals[Color::white]));
    }

private:
    void draw_unseen_moves() {
        constexpr double kCellWidth = 7.3;
        y_ += picture_.unseen_moves.empty() ? 0 : 4;
        for (const std::string& line :
             wrap_list(picture_.unseen_moves, std::size_t((width_ - (2 * Svg::kMargin)) / kCellWidth)))
            svg_.text(Svg::kMargin, y_ += 20, line, R"(font-size="14")");
    }

    void draw_players() {
        const bool has_totals = picture_.marks != Marks::none;
        const double name_at = has_totals ? 150 : kSampleWidth;
        y_ += 2;
        for (const Color color : kColors) {
            if (!has_totals && picture_.heading.player[color] == color_name(color)) continue;
            y_ += 25;
            drawer_.draw_sample({color}, Svg::kMargin + 9, y_ - 4.5);
            if (has_totals)
                svg_.text(Svg::kMargin + kSampleWidth, y_ + 0.5, picture_.totals[color],
                          R"(font-size="15" font-weight="bold")");
            svg_.text(Svg::kMargin + name_at, y_,
                      Svg::fit(picture_.heading.player[color], width_ - name_at - (2 * Svg::kMargin), 13));
        }
    }

    void draw_keys() {
        double x = width_;
        for (const auto& [sample, meaning] : keys_of(picture_)) {
            const double width = kSampleWidth + 16 + (5.6 * static_cast<double>(meaning.size()));
            if (x + width > width_) {
                x = Svg::kMargin;
                y_ += 26;
            }
            drawer_.draw_sample(sample, x + 9, y_ - 4.5);
            svg_.text(x + kSampleWidth, y_, meaning, fmt::format(R"(font-size="12" fill="{}")", svg_.faint_ink()));
            x += width;
        }
    }

    const BoardPicture& picture_;
    SvgDiagram::Extent extent_;
    double scale_;  ///< a small board is drawn larger
    double width_;
    Svg svg_;
    SvgDiagram drawer_;
    double y_ = 0;  ///< of the last line that was drawn
};

}  // namespace

std::string board_as_svg(const BoardPicture& picture, bool is_mono) { return SvgBoard(picture, is_mono).draw(); }

}  // namespace sgftally
