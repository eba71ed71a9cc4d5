#pragma once

#include "analysis/ladder.hpp"
#include "analysis/summary.hpp"
#include "go/notation.hpp"
#include "read/game_info.hpp"
#include "read/node_texts.hpp"
#include "table/column.hpp"

namespace sgftally {

/// One game at a time, and all that is the same in every row of one of its lines. Each thing is worked out when it
/// is first asked for.
class Facts {
public:
    Facts(const ReplayOptions& options, Coords coords);

    /// Turns to the leading line of `game`, which must live as long as it is asked about.
    void reset(const Game& game);
    void set_line(std::uint32_t line);

    /// Whether the game has the line that the scope names. Only `game` may be asked for otherwise.
    [[nodiscard]] bool has_line() const { return leading_line_ < record().lines.size(); }

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const Record& record() const { return game_->record; }
    [[nodiscard]] std::uint32_t line() const { return line_; }
    GameInfo& info() { return info_; }
    NodeTexts& texts() { return texts_; }

    // Of the leading line, whichever line is set: to replay each of a tree's lines from the start would be quadratic.
    [[nodiscard]] std::uint32_t moves() const { return record().lines[leading_line_].moves; }
    const Trace& trace();
    const Summary& summary();
    const Step& last_step();
    const Census& last_census();
    /// Of reading, and of replaying that line.
    std::uint64_t warnings();
    const std::string& signature(std::uint64_t most_moves = MoveRange::kEnd);

    /// As the run spells points.
    [[nodiscard]] Word point(Point point) const { return {point_names_, row_codes_[point.row] + point.col}; }
    [[nodiscard]] std::string_view point_name(Point at) const { return (*point_names_)[point(at).code]; }

private:
    std::uint64_t leading_line_;
    Coords coords_;
    const Dictionary* point_names_;
    const Game* game_ = nullptr;
    std::array<std::int16_t, kMaxLines + 1> row_codes_{};  ///< where each row starts in `point_names_`, and a pass
    std::uint32_t line_ = 0;
    GameInfo info_;
    NodeTexts texts_;
    Replayer replayer_;
    Trace trace_;
    std::uint64_t warnings_ = 0;
    std::optional<Summary> summary_;
    std::optional<Census> last_census_;
    std::map<std::uint64_t, std::string> signatures_;
};

/// Rows of one line of one game.
struct GameRows : Rows {
    Facts& facts;
};

inline const Dictionary kColorLetters{"B", "W"};

/// `B` or `W`; null for no colour.
inline Word color_word(Color color) {
    static constexpr std::array<std::int32_t, 3> kCodes{0, 1, kNullCode};
    return {&kColorLetters, kCodes[static_cast<std::size_t>(color)]};
}

inline Word ladder_word(Ladder ladder) {
    static const Dictionary words{"caught", "escapes"};
    return {&words, ladder == Ladder::unknown ? kNullCode : static_cast<std::int32_t>(ladder)};
}

/// Each point of the largest board and then a pass, as `name` spells them, at row * `kMaxLines` + column.
Dictionary dictionary_of_points(std::string (*name)(Point));

}  // namespace sgftally
