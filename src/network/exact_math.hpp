// The standard library's `exp` and `tanh` differ in their last bits between systems. These use only operations that
// IEEE 754 defines exactly, and are good to about nine digits.
#pragma once

#include <algorithm>
#include <cmath>

namespace sgftally::network {

inline double exact_exp(double x) {
    constexpr double kLogOfTwo =
        0.6931471805599453;  // NOLINT(modernize-use-std-numbers): its bits are part of the result
    constexpr int kTaylorTerms = 9;
    x = std::clamp(x, -100.0, 100.0);
    const double doublings = std::round(x / kLogOfTwo);
    const double rest = x - (doublings * kLogOfTwo);
    double sum = 1;
    for (int term = kTaylorTerms; term > 0; --term) sum = 1 + (sum * rest * (1.0 / term));
    return std::ldexp(sum, static_cast<int>(doublings));
}

inline double exact_tanh(double x) { return 1 - (2 / (exact_exp(2 * x) + 1)); }

}  // namespace sgftally::network
