#pragma once

#include "table/row_filter.hpp"

namespace sgftally {

/// Some columns of some rows of a table.
struct Query {
    const Table* table = nullptr;
    std::vector<ChosenColumn> columns{};
    std::vector<Condition> conditions{};
    SourceOptions source{};  ///< its `needs` are worked out from the rest

    [[nodiscard]] unsigned needs() const;
};

/// Runs a query on game after game. Each thread has its own.
class QueryRunner {
public:
    explicit QueryRunner(Query query);

    /// Returns false if conditions or a pattern leave no row of the game. A batch is good until `consume` returns.
    bool run(Facts& facts, const std::function<void(const Batch&)>& consume);

private:
    Query query_;
    std::unique_ptr<RowSource> source_;
    RowFilter filter_;
    Batch batch_;
};

}  // namespace sgftally
