#include "table/limit_filter.hpp"

namespace sgftally {

bool LimitFilter::is_of_use(const Arrangement& arrangement) {
    if (arrangement.counts || arrangement.order.empty() || arrangement.limit.value_or(0) == 0) return false;
    return arrangement.columns[arrangement.order.front().column].is_number();
}

RowNumbers LimitFilter::keep(const Rows& rows, RowNumbers wanted) {
    const auto [column, descends] = arrangement_.order.front();
    const std::uint64_t limit = arrangement_.limit.value_or(0);
    const bool has_further_keys = arrangement_.order.size() > 1;
    fill_batch(std::span(arrangement_.columns).subspan(column, 1), rows, wanted, keys_);
    const Vector& keys = keys_.columns.front();
    kept_.clear();
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        // An empty key is NaN, which is neither better than another nor equal to it.
        const double key = descends ? keys.number(i) : -keys.number(i);
        if (best_.size() < limit) {
            if (!std::isnan(key)) best_.push(key);
            kept_.push_back(wanted[i]);
        } else if (key > best_.top()) {
            best_.pop();
            best_.push(key);
            kept_.push_back(wanted[i]);
        } else if (has_further_keys && key == best_.top()) {
            kept_.push_back(wanted[i]);
        }
    }
    return kept_;
}

}  // namespace sgftally
