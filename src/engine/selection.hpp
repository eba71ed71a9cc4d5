// Which games a command is about.
#pragma once

#include "analysis/pattern_search.hpp"
#include "engine/key_set.hpp"
#include "table/row_filter.hpp"

namespace sgftally {

/// All of it must hold.
struct Selection {
    std::vector<Condition> conditions;  ///< on columns that are the same in every row of a line
    std::vector<std::string> players;   ///< with their case folded
    std::vector<Pattern> patterns;
    std::vector<std::vector<ChosenColumn>> unique_by;  ///< each applies to what those before it keep

    [[nodiscard]] bool is_empty() const {
        return conditions.empty() && players.empty() && patterns.empty() && unique_by.empty();
    }
    [[nodiscard]] unsigned needs() const;
};

/// Applies a selection to game after game. Each thread has its own.
class Selector {
public:
    Selector(const Selection& selection, const ReplayOptions& replay);

    /// Whether any line of the scope passes. What needs no replay is tried first.
    bool keeps(Facts& facts);

    /// Of the leading line; one for each --unique-by. Which game is the first with a key only the `Collector` knows.
    std::vector<GameKey> keys_of(Facts& facts);

private:
    bool has_players(GameInfo& info);

    const Selection& selection_;
    bool all_lines_;
    RowFilter filter_;
    std::vector<PatternSearch> searches_;
    Batch batch_;
    /// Which of the wanted players a name of this game matches, by the name's address.
    std::map<const char*, std::vector<bool>> named_;
};

/// A single value as plain text; empty if it is null.
std::string plain_text(const Vector& values);

}  // namespace sgftally
