#pragma once

#include "write/columns.hpp"
#include "write/game_writer.hpp"
#include "write/row_layout.hpp"

namespace sgftally {

struct ChosenColumn {
    const Column* column;
    std::string name;
    std::string property{};  ///< the XX of prop:XX
};

struct TableOptions {
    std::vector<ChosenColumn> columns;
    TableStyle style;
    ReplayOptions replay;
};

/// What the writers of tables share: it turns rows into text, and does no work that the columns do not ask for.
class RowWriter : public GameWriter {
public:
    explicit RowWriter(const TableOptions& options);

    [[nodiscard]] TextNeed text_need() const override;
    [[nodiscard]] std::string header() const override { return layout_.header; }

protected:
    [[nodiscard]] bool needs(Column::Needs what) const;

    void begin_game(const Game& game);

    /// Completes the part of `row` that holds for its whole line, and spells the cells that do so once.
    void begin_line(Row& row);

    /// The text before the first cell that changes from row to row.
    [[nodiscard]] std::string_view line_prefix() const { return pieces_.front().view(); }

    void write_row(Row& row, Output& out);

private:
    std::vector<ChosenColumn> columns_;
    TableStyle style_;
    RowLayout layout_;
    std::vector<const ChosenColumn*> changing_;
    std::vector<Buffer> pieces_;  ///< before each changing cell, and after the last
    GameInfoIndex info_;
    NodeTexts texts_;
    std::string scratch_;
};

}  // namespace sgftally
