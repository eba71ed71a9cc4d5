// The table of columns. Headers, `--columns help`, the man page and the completions all follow from it.
#pragma once

#include "analysis/chains.hpp"
#include "analysis/node_texts.hpp"
#include "analysis/summary.hpp"
#include "read/game_info.hpp"
#include "write/cell.hpp"

namespace sgftally {

enum class Table : std::uint8_t { moves = 1, summary = 2, chains = 4 };

/// All that a cell can be made from. A column may use what its `needs` and its tables promise.
struct Row {
    const Game& game;
    const Trace& trace;
    std::uint32_t move = 0;
    const Step* step = nullptr;
    const Census* census = nullptr;
    const Chain* chain = nullptr;
    const Summary* summary = nullptr;
    const Position* start = nullptr;
    const GameInfo* info = nullptr;
    NodeTexts* texts = nullptr;
    std::string* scratch = nullptr;  ///< holds a cell's text until the next cell is made
    std::string_view property{};     ///< the XX of prop:XX
};

struct Column {
    enum class Type : std::uint8_t { integer, decimal, date, text };
    /// What a value takes to work out. The first two kinds are the same in every row of a line.
    enum class Needs : std::uint8_t { line, game_info, step, census, properties };

    std::string_view name;
    unsigned tables;
    Type type;
    Needs needs;
    std::string_view help;
    Cell (*value)(const Row& row);

    [[nodiscard]] bool is_in(Table table) const { return (tables & static_cast<unsigned>(table)) != 0; }
    [[nodiscard]] bool is_number() const { return type == Type::integer || type == Type::decimal; }
    [[nodiscard]] bool is_constant_in_line() const { return needs <= Needs::game_info; }
    [[nodiscard]] std::string_view type_name() const {
        return std::array<std::string_view, 4>{"integer", "decimal", "date", "text"}[static_cast<std::size_t>(type)];
    }
};

/// In the order of `--columns all`. The last one is `prop:XX`.
std::vector<const Column*> columns_of(Table table);

/// Comma-separated.
std::string_view default_columns(Table table, bool all_variations);

}  // namespace sgftally
