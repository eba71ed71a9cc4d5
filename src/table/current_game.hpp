#pragma once

#include "read/node_texts.hpp"
#include "replay/summary.hpp"
#include "tactics/ladder.hpp"
#include "replay/replayer.hpp"
#include "replay/signature.hpp"
#include "read/evaluation.hpp"
#include "read/terms.hpp"
#include "table/table.hpp"

namespace sgftally {

/// Each point of the largest board and then a pass, as `name` spells them, at row * `kMaxLines` + column.
inline Dictionary dictionary_of_points(std::string (*name)(Point)) {
    Dictionary names;
    for_each_point({kMaxLines, kMaxLines}, [&](Point point) { names.add(name(point)); });
    names.add(name(kPass));
    return names;
}

/// The game that a thread is working on, turned to one of its lines. It knows all that is the same in every row of that
/// line, and works each thing out when it is first asked for. Its memory serves game after game.
class CurrentGame : public Game {
public:
    CurrentGame(const ReplayOptions& options, Coords coords)
        : leading_line_(options.scope.leading_line()),
          coords_(coords),
          point_names_(&names_of_points(coords)),
          replayer_({{.variation = leading_line_}, options.kernel}) {}

    /// Forgets the last game, once `record` holds the next, and turns to the line that the scope names.
    void begin() {
        replayed_lines.clear();
        has_warned_of_encoding = has_warned_of_damage = false;
        const int height = record.size.height;
        for (int row = 0; row < height; ++row)
            row_codes_[std::size_t(row)] =
                static_cast<std::int16_t>((coords_ == Coords::go ? height - 1 - row : row) * kMaxLines);
        row_codes_.back() = kMaxLines * kMaxLines;
        info_.reset(record);
        texts_.reset(record);
        evaluations_.reset(record, findings);
        sequence_ = {};
        summary_.reset();
        last_census_.reset();
        signatures_.clear();
        set_line(has_line() ? static_cast<std::uint32_t>(leading_line_) : 0);
    }

    void set_line(std::uint32_t line) {
        line_ = line;
        info_.set_line(line);
    }

    /// Whether the game has the line that the scope names. If not, the functions below must not be called.
    [[nodiscard]] bool has_line() const { return leading_line_ < record.lines.size(); }

    [[nodiscard]] std::uint32_t line() const { return line_; }
    GameInfo& info() { return info_; }
    NodeTexts& texts() { return texts_; }
    Evaluation evaluation(const Step& row) { return evaluations_.of_row(row.node, !row.move.exists()); }
    bool has_evaluations() { return evaluations_.has_any(); }

    /// The side of the first --player. The `Selector` sets it.
    Color player_color = Color::none;

    // Of the leading line, whichever line is set: to replay each of a tree's lines from the start would be quadratic.
    [[nodiscard]] std::uint32_t moves() const { return record.lines[static_cast<std::size_t>(leading_line_)].moves; }

    const Sequence& sequence() {
        if (sequence_.steps.empty()) {
            replayer_.replay(*this, {.on_line = [this](const Sequence& sequence) { sequence_ = sequence; }});
            warnings_ = findings.count(Severity::warning);
        }
        return sequence_;
    }

    const Summary& summary() { return summary_ ? *summary_ : summary_.emplace(summarise(sequence())); }
    const Step& last_step() { return sequence().steps.back(); }

    const Census& last_census() {
        sequence();
        return last_census_ ? *last_census_ : last_census_.emplace(Board(replayer_.finish()).census());
    }

    /// Counts the warnings from reading the game and from replaying the current line.
    std::uint64_t warnings() {
        sequence();
        return warnings_;
    }

    const std::string& signature(std::uint64_t most_moves = MoveRange::kEnd) {
        std::string& known = signatures_[most_moves];
        if (known.empty()) {
            const Sequence rows = sequence().cut_to({0, most_moves});
            known = sgftally::signature(replayer_.start(), rows.steps);
        }
        return known;
    }

    /// The point's name, in the notation that --coords chose.
    [[nodiscard]] Word point(Point point) const { return {point_names_, row_codes_[point.row] + point.col}; }
    [[nodiscard]] std::string_view point_name(Point at) const { return (*point_names_)[point(at).code]; }

private:
    static const Dictionary& names_of_points(Coords coords) {
        if (coords == Coords::judge) {
            static const Dictionary pairs =
                dictionary_of_points([](Point point) { return sgftally::point_name(point, {}, Coords::judge); });
            return pairs;
        }
        // From the bottom row up, so that it serves boards of every height.
        static const Dictionary names = dictionary_of_points([](Point point) {
            return sgftally::point_name(point == kPass ? kPass : Point::at(kMaxLines - 1 - point.row, point.col),
                                        {kMaxLines, kMaxLines});
        });
        return names;
    }

    std::uint64_t leading_line_;
    Coords coords_;
    const Dictionary* point_names_;

    std::array<std::int16_t, kMaxLines + 1> row_codes_{};  ///< where each row starts in `point_names_`, and a pass
    std::uint32_t line_ = 0;
    GameInfo info_;
    NodeTexts texts_;
    Evaluations evaluations_;
    Replayer replayer_;
    Sequence sequence_;
    std::uint64_t warnings_ = 0;
    std::optional<Summary> summary_;
    std::optional<Census> last_census_;
    std::map<std::uint64_t, std::string> signatures_;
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

// The columns that every table of a game's rows has. They read `GameRows`.
std::span<const Column> origin_columns();   ///< `file` and `game`
std::span<const Column> line_columns();     ///< `variation` and `parent_variation`
std::span<const Column> info_columns();     ///< the board's size and the game information
std::span<const Column> summary_columns();  ///< what a replay of the whole line gives, and the root's properties
std::span<const Column> player_columns();   ///< the game from the side of --player

/// The value of `own`, for a row of that colour.
inline Count is_players(const CurrentGame& game, Color color) {
    return count_if(color != Color::none, color == game.player_color);
}
inline constexpr std::string_view kHelpOfOwn = "1 if the row's colour is that of --player, else 0";

/// The table with one row a game. Selections and file names use its columns too.
extern const Table kSummaryTable;

/// The value of a `prop:XX` column: the node's property, or else the root's.
std::string_view property_or_roots(CurrentGame& game, std::string_view name, std::uint32_t node);

}  // namespace sgftally
