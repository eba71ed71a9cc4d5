// The network's inputs, which are those of KataGo's version 7.
#pragma once

#include "network/situation.hpp"
#include "network/weights.hpp"

namespace sgftally::network {

/// All is from the side to move.
struct Features {
    explicit Features(const Situation& situation);

    std::vector<std::uint32_t> of_points;  ///< in reading order, a bit for each feature
    std::array<float, kGlobalFeatures> global{};
};

}  // namespace sgftally::network
