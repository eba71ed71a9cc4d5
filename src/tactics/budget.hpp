#pragma once

#include "go/point.hpp"

#include <algorithm>

namespace sgftally {

/// The most positions that even the deepest reading may try. No budget is shared between readings, or an answer would
/// depend on what else was asked. A board larger than 19x19 can hold more chains, so each gets less in proportion.
constexpr std::int64_t budget_on(Size size, std::int64_t positions_on_19x19) {
    constexpr int kUsualPoints = 19 * 19;
    return positions_on_19x19 * kUsualPoints / std::max(size.width * size.height, kUsualPoints);
}

}  // namespace sgftally
