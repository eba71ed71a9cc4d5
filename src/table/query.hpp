#pragma once

#include "table/table.hpp"

namespace sgftally {

/// Some columns of a table of games' rows.
struct Query {
    const Table* table = nullptr;
    std::vector<ChosenColumn> columns{};
    SourceOptions source{};  ///< its `needs` are worked out from the rest

    [[nodiscard]] unsigned needs() const;
};

/// Runs a query on game after game. Each thread has its own.
class QueryRunner {
public:
    explicit QueryRunner(Query query);

    /// Returns whether the game is kept. A batch is good until `consume` returns.
    bool run(Facts& facts, const std::function<void(const Batch&)>& consume);

private:
    Query query_;
    std::unique_ptr<RowSource> source_;
    Batch batch_;
};

}  // namespace sgftally
