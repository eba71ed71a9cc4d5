// The step that the hashes of boards are made with.
#pragma once

#include <cstdint>

namespace sgftally {

/// Spreads the bits of a number, by the last steps of SplitMix64.
constexpr std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
    return bits ^ bits >> 31U;
}

}  // namespace sgftally
