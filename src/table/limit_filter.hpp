#pragma once

#include "table/arranger.hpp"

#include <queue>

namespace sgftally {

/// Under an order with a limit, most rows lose by their first key alone, and their other cells need not be worked out.
///
/// Each thread has its own filter, which drops a row only if it has let through as many better or equal and earlier
/// rows as the limit allows. So a dropped row cannot be in the result, whichever rows the other threads have had.
class LimitFilter {
public:
    /// Whether there is an order and a limit, and the first key is a number.
    static bool is_of_use(const Arrangement& arrangement);

    /// The arrangement must be one for which it is of use.
    explicit LimitFilter(const Arrangement& arrangement) : arrangement_(arrangement) {}

    /// Those of the wanted rows that may be in the result; there may be none. They are valid until the next call, and
    /// must all reach the `Arranger`.
    RowNumbers keep(const Rows& rows, RowNumbers wanted);

private:
    const Arrangement& arrangement_;
    /// The best first keys so far, with the worst of them on top. In a rising order they are negated, so that more is
    /// always better.
    std::priority_queue<double, std::vector<double>, std::greater<>> best_;
    Batch keys_;
    std::vector<std::uint32_t> kept_;
};

}  // namespace sgftally
