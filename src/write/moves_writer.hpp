#pragma once

#include "write/row_writer.hpp"

namespace sgftally {

/// One row for the start, and one after each move.
class MovesWriter final : public RowWriter {
public:
    /// If `answers_judge`, a run whose only input is judge input gets the judge format.
    MovesWriter(const TableOptions& options, bool answers_judge);

    void write(const Game& game, Output& out) override;
    [[nodiscard]] std::string header() const override { return as_judge_ ? "" : RowWriter::header(); }

private:
    void write_rows(const Game& game, const Trace& rows, Output& out);

    MoveRange moves_;
    Replayer replayer_;
    bool answers_judge_;
    bool as_judge_;
    bool is_quick_;
};

}  // namespace sgftally
