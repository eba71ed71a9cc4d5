// The three steps in which the network spends nearly all its time, for each set of vector instructions.
//
// All give the same bits. The sums of products are in whole numbers, whose order does not matter. Floats are only ever
// combined within one channel, in a fixed order, and never by a fused multiply-add.
#pragma once

#include "go/point.hpp"
#include "network/weights.hpp"

#include <span>

namespace sgftally::network {

/// The memory that a convolution works in.
struct Scratch {
    /// One term of one tile, rounded and paired like the weights.
    struct alignas(64) Term : std::array<std::int32_t, Convolution::kHalf> {};
    struct alignas(64) Product : std::array<float, Convolution::kHalf> {};

    Size size;
    std::vector<Channels> padded;   ///< one board after its ReLU, with zeros round it as far as its tiles reach
    std::vector<Term> terms;        ///< by term, and then by tile
    std::vector<float> units;       ///< of each of those
    std::vector<Product> products;  ///< by tile, and then by term
};

/// Boards of one size, with their points in reading order, one board after another.
struct Boards {
    Size size;
    std::span<Channels> points;
};

struct Arithmetic {
    std::string_view name;
    /// The first convolution, for one board. `features` has a bit for each feature that a point has.
    void (*spread_features)(const Weights& weights, std::span<const std::uint32_t> features, const Channels& bias,
                            Boards out);
    /// Normalises each board by its own norm, applies the ReLU, and adds the convolution of that to `sums`.
    void (*add_convolution)(const Convolution& convolution, std::span<const Norm> norms, Boards in,
                            std::span<Channels> sums, Scratch& scratch);
    /// Turns the trunk into the heads' branches, in place.
    void (*project_to_branches)(const Weights& weights, std::span<Channels> points);
};

/// Those that this processor can run, fastest first.
std::span<const Arithmetic> available_arithmetic();

}  // namespace sgftally::network
