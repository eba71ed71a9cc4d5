#pragma once

#include "go/point.hpp"

namespace sgftally {

/// What one move did.
struct Step {
    enum Fault : std::uint8_t { occupied = 1, suicide = 2, ko = 4 };

    std::uint32_t node = 0;
    Move move;
    std::uint8_t faults = 0;
    PerColor<std::uint16_t> liberties{};
    std::uint16_t captured = 0;  ///< enemy stones
    std::uint16_t lost = 0;      ///< own stones, by suicide

    bool operator==(const Step&) const = default;
};

}  // namespace sgftally
