// Which games a command is about, and what their outputs are called.
#pragma once

#include "patterns/pattern_search.hpp"
#include "table/current_game.hpp"
#include "table/row_filter.hpp"
#include "table/text_key.hpp"

namespace sgftally {

/// A game is selected if all of this holds.
struct Selection {
    std::vector<Condition> conditions;  ///< on columns that are the same in every row of a line
    std::vector<std::string> players;   ///< with their case folded
    bool is_by_whole_name = false;
    std::vector<Pattern> patterns;
    std::vector<std::vector<ChosenColumn>> unique_by;  ///< each applies to what those before it keep

    [[nodiscard]] bool is_empty() const {
        return conditions.empty() && players.empty() && patterns.empty() && unique_by.empty();
    }
};

/// Stands for the values of --unique-by. Among a billion games, the chance that any two collide is 1 in 10^19.
using GameKey = std::array<std::uint64_t, 2>;

/// Applies a selection to game after game. Each thread has its own.
class Selector {
public:
    Selector(const Selection& selection, const ReplayOptions& replay);

    /// Whether any line of the scope passes. What needs no replay is tried first. It sets the game's `player_color`.
    bool keeps(CurrentGame& game);

    /// Of the leading line; one for each --unique-by. Only the `Collector` knows which game is the first with a key.
    std::vector<GameKey> keys_of(CurrentGame& game);

private:
    /// How well a name in a record matches a --player. A later value is a better match.
    enum class Match : std::uint8_t { none, part, whole };

    /// How the name of that side matches each --player.
    const std::vector<Match>& matches_of(GameInfo& info, Color color);
    /// The side of the first --player, or nothing unless the line has all the players. Without --player, no colour.
    std::optional<Color> side_of_player(GameInfo& info);

    const Selection& selection_;
    bool all_lines_;
    RowFilter filter_;
    std::vector<PatternSearch> searches_;
    Batch batch_;
    /// Those of this game so far, by the name. Thousands of lines may share a long name.
    PerColor<std::map<TextKey, std::vector<Match>>> matches_;
};

/// The template of --name, as in `{year}/{black_player}`.
class NameTemplate {
public:
    /// Throws `grammar::SyntaxError`.
    explicit NameTemplate(std::string_view text);

    [[nodiscard]] unsigned needs() const { return needs_of(columns_); }

    /// A relative path that stays below its folder, and that Windows allows.
    [[nodiscard]] std::string name_of(CurrentGame& game) const;

private:
    std::vector<std::string> texts_;  ///< before each column, and after the last
    std::vector<ChosenColumn> columns_;
};

struct Request;

/// Gives the request its selection, its names, and the conditions of --where on `table`. Mistakes throw `UsageError`.
void prepare_selection(Request& request, const Table& table);

/// The columns that a list with commas names, each once. `all` stands for most of them. Mistakes throw `UsageError`.
std::vector<ChosenColumn> columns_named(std::string_view list, const Table& table, std::string_view option);

}  // namespace sgftally
