#include "draw/text_pictures.hpp"

#include "text/display.hpp"

namespace sgftally {
namespace {

struct Glyph {
    std::string_view unicode;
    std::string_view ascii;
    int ink;  ///< of the 256 colours, which look the same under every theme
};

constexpr int kWood = 137;
constexpr int kGridInk = 94;
constexpr int kLastMoveInk = 88;

/// By `Mark`.
constexpr std::array<Glyph, 9> kGlyphs{{{"·", ".", kGridInk},
                                        {"+", "+", kGridInk},
                                        {"▪", "b", 17},
                                        {"▫", "w", 230},
                                        {"×", "*", 53},
                                        {"●", "X", 16},
                                        {"○", "O", 231},
                                        {"▲", "#", 16},
                                        {"△", "@", 231}}};

class TextBoard {
public:
    TextBoard(const BoardPicture& picture, const Screen& screen)
        : picture_(picture), screen_(screen), cell_(1 + picture.column_label(picture.size().width - 1).size()) {}

    [[nodiscard]] std::string board() const {
        std::string labels = "   ";
        for (int col = 0; col < picture_.size().width; ++col)
            labels += fmt::format("{:>{}}", picture_.column_label(col), cell_);
        std::string text = labels + '\n';
        for (int row = 0; row < picture_.size().height; ++row) {
            text += fmt::format("{0:>2} {1} {0}\n", picture_.row_label(row), points_of(row));
        }
        return text + labels + '\n';
    }

    [[nodiscard]] std::string legend() const {
        std::string text;
        for (const Color color : kColors) {
            const std::string label =
                shorten(picture_.heading().player[color], screen_.width - std::min<std::size_t>(screen_.width, 21));
            const std::string name = screen_.ascii ? only_ascii(label) : label;
            text += fmt::format("{} {}, {}\n", sample(color == Color::black ? Mark::black_stone : Mark::white_stone),
                                name, screen_.paint(fmt::emphasis::bold, picture_.total(color)));
        }
        return text + fmt::format("{} Black's liberty  {} White's liberty  {} both\n{}{} in atari  {} last move\n",
                                  sample(Mark::black_liberty), sample(Mark::white_liberty),
                                  sample(Mark::mutual_liberty), sample(Mark::black_in_atari),
                                  sample(Mark::white_in_atari), on_wood(inked(kLastMoveInk, "( )")));
    }

private:
    [[nodiscard]] std::string points_of(int row) const {
        const Point last = picture_.last_move();
        std::string text;
        for (int col = 0; col <= picture_.size().width; ++col) {
            const bool is_edge = col == picture_.size().width;
            std::string gap(is_edge ? 1 : cell_ - 1, ' ');
            if (last == Point::at(row, col)) gap.back() = '(';
            if (last.row == row && last.col + 1 == col) gap.front() = ')';
            text += gap.find_first_not_of(' ') == std::string::npos ? gap : inked(kLastMoveInk, gap);
            if (!is_edge) text += glyph(picture_.at(Point::at(row, col)));
        }
        return on_wood(text);
    }

    [[nodiscard]] std::string glyph(Mark mark) const {
        const Glyph& entry = kGlyphs[static_cast<std::size_t>(mark)];
        return inked(entry.ink, screen_.pick(entry.unicode, entry.ascii));
    }

    [[nodiscard]] std::string sample(Mark mark) const { return on_wood(fmt::format(" {} ", glyph(mark))); }

    [[nodiscard]] std::string inked(int ink, std::string_view text) const {
        return screen_.color ? fmt::format("\x1B[38;5;{}m{}", ink, text) : std::string(text);
    }

    [[nodiscard]] std::string on_wood(const std::string& text) const {
        return screen_.color ? fmt::format("\x1B[1;48;5;{}m{}\x1B[0m", kWood, text) : text;
    }

    const BoardPicture& picture_;
    const Screen& screen_;
    std::size_t cell_;
};

}  // namespace

std::string heading_as_text(const Heading& heading, const Screen& screen) {
    const auto line = [&](const std::string& text) {
        return shorten(screen.ascii ? only_ascii(text) : text, screen.width);
    };
    return screen.paint(fmt::emphasis::bold, line(heading.title)) + '\n' +
           (heading.details.empty() ? "" : line(heading.details) + '\n');
}

std::string board_as_text(const BoardPicture& picture, const Screen& screen, bool explain) {
    const TextBoard board(picture, screen);
    std::string text = fmt::format("{}{}\n\n{}\n{}", heading_as_text(picture.heading(), screen), picture.caption(),
                                   board.board(), board.legend());
    if (!explain) return text;
    for (const std::string& line : picture.explanation()) text.append("\n").append(line);
    return text + '\n';
}

}  // namespace sgftally
