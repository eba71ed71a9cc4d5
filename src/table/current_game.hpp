#pragma once

#include "read/evaluation.hpp"
#include "read/node_texts.hpp"
#include "read/terms.hpp"
#include "replay/replayer.hpp"
#include "replay/signature.hpp"
#include "replay/summary.hpp"
#include "table/table.hpp"

namespace sgftally {

/// Each point of the largest board and then a pass, as `name` spells them, at row * `kMaxLines` + column.
Dictionary dictionary_of_points(std::string (*name)(Point));

/// The game that a thread is working on, with one of its lines as the current one. It knows all that is the same in
/// every row of that line, and works each thing out when it is first asked for. Its memory is reused for each game.
class CurrentGame : public Game {
public:
    CurrentGame(const ReplayOptions& options, Coords coords);

    /// Forgets the last game, once `record` holds the next, and turns to the line that the scope names.
    void begin();

    void set_line(std::uint32_t line) {
        line_ = line;
        info_.set_line(line);
    }

    /// Whether the game has the line that the scope names. If not, the functions below must not be called.
    [[nodiscard]] bool has_line() const { return leading_line_ < record.lines.size(); }

    [[nodiscard]] std::uint32_t line() const { return line_; }
    GameInfo& info() { return info_; }
    NodeTexts& texts() { return texts_; }
    Evaluation evaluation(const Step& row) { return evaluations().of_row(row.node, !row.move.exists()); }
    /// The stored ones, or else those of `evaluate`.
    Evaluations& evaluations();

    /// If given, it supplies the evaluations of a game that stores no lead, when they are first asked for.
    std::function<void(CurrentGame&, Evaluations&)> evaluate{};

    /// The side of the first --player. The `Selector` sets it.
    Color player_color = Color::none;

    // The functions from here to `signature` are about the line that the scope names, whichever line is set. To replay
    // each of a tree's lines from the start would take quadratic time.
    [[nodiscard]] std::uint32_t moves() const { return record.lines[static_cast<std::size_t>(leading_line_)].moves; }

    const Sequence& sequence();
    const Summary& summary();
    const Step& last_step() { return sequence().steps.back(); }

    const Census& last_census();

    /// Counts the warnings from reading the game and from replaying the current line.
    std::uint64_t warnings();
    const std::string& signature(std::uint64_t most_moves = MoveRange::kEnd);

    /// The point's name, in the notation that --coords chose.
    [[nodiscard]] Word point(Point point) const { return {point_names_, row_codes_[point.row] + point.col}; }
    [[nodiscard]] std::string_view point_name(Point at) const { return (*point_names_)[point(at).code]; }

private:
    std::uint64_t leading_line_;
    Coords coords_;
    const Dictionary* point_names_;

    std::array<std::int16_t, kMaxLines + 1> row_codes_{};  ///< where each row starts in `point_names_`, and a pass
    std::uint32_t line_ = 0;
    GameInfo info_;
    NodeTexts texts_;
    Evaluations evaluations_;
    bool may_need_evaluating_ = false;
    Replayer replayer_;
    Sequence sequence_;
    std::uint64_t warnings_ = 0;
    std::optional<Summary> summary_;
    std::optional<Census> last_census_;
    std::map<std::uint64_t, std::string> signatures_;
};

}  // namespace sgftally
