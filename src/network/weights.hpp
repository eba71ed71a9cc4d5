// The layers of the one network that sgftally runs: KataGo's g170e-b10c128, in the form that the arithmetic wants.
//
// A 5x5 convolution turns the inputs into 128 channels for each point, the trunk. Ten residual blocks each add two 3x3
// convolutions to it. Two heads then read it: one gives the policy, and the other the value, the lead and the
// ownership.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <numbers>
#include <string_view>
#include <vector>

namespace sgftally::network {

inline constexpr std::size_t kChannels = 128;
/// Inputs for each point, and for the whole board.
inline constexpr std::size_t kPointFeatures = 22;
inline constexpr std::size_t kGlobalFeatures = 19;
inline constexpr int kFirstFilterSide = 5;
/// Each of the heads' three branches has so many channels, and so has the part of a block that is pooled.
inline constexpr std::size_t kBranchChannels = 32;

/// All the channels of one point.
struct alignas(64) Channels : std::array<float, kChannels> {};

/// Batch normalisation, as one multiplication and one addition. A ReLU always follows it.
struct Norm {
    Channels scale{};
    Channels bias{};
};

/// A 3x3 convolution from 128 channels to 128, after Winograd's transform F(4x4, 3x3) and rounded to 16 bits.
///
/// The transform turns a tile of 6x6 points into 36 terms. Each term is multiplied by a matrix of its own, and the
/// products are turned back into 4x4 outputs: 36 multiplications in the place of 144.
struct Convolution {
    static constexpr std::size_t kTerms = 36;
    /// The output channels are worked out in two halves, so that one term's matrix stays in the first-level cache.
    static constexpr std::size_t kHalf = kChannels / 2;
    /// An input is rounded to at most this. The weights are scaled so that no sum of products can then leave 32 bits.
    static constexpr int kLargestInput = 8191;

    struct alignas(64) Matrix {
        /// By input and output. Each holds the weights of two inputs: `n` in its low half, and `n + 64` in its high
        /// half.
        std::array<std::array<std::int32_t, kHalf>, kHalf> pairs;
        std::array<float, kHalf> units;  ///< by output: what a rounded weight of 1 stands for
    };

    std::array<std::array<Matrix, kTerms>, 2> halves;
};

/// The transform evaluates polynomials at 0, at infinity, and at plus and minus these two. They lose far less to
/// rounding than the usual 1 and 2.
inline constexpr float kLargeRoot = std::numbers::sqrt2_v<float>;
inline constexpr float kSmallRoot = kLargeRoot / 2;

/// Added to a small float, this leaves the nearest whole number in its lowest bits, in the same way on every processor.
inline constexpr float kRounder = 12'582'912.0F;  // 1.5 * 2^23
/// Keeps a row of zeros from a division by zero.
inline constexpr float kSmallestUnit = 1e-15F;

/// A fully connected layer.
struct Dense {
    std::size_t outputs = 0;
    std::vector<float> weights;  ///< by input, and then by output
    std::vector<float> bias;     ///< zeros if it has none
};

struct Block {
    Norm first_norm;
    Norm second_norm;
    Norm pool_norm;
    std::unique_ptr<Convolution> first;
    std::unique_ptr<Convolution> second;
    Dense pool_to_bias;
    /// In two blocks, the last 32 channels of the first convolution are not passed on. They are pooled over the board,
    /// and give the other 96 a bias, so that each point knows of the whole.
    bool is_pooled = false;
};

/// Where each branch of the heads starts among the channels that `Weights::to_branches` gives.
namespace branch {
inline constexpr std::size_t kPolicy = 0;
inline constexpr std::size_t kPolicyPool = kBranchChannels;
inline constexpr std::size_t kValue = 2 * kBranchChannels;
inline constexpr std::size_t kEnd = 3 * kBranchChannels;
}  // namespace branch

struct Weights {
    /// Reads KataGo's .bin.gz file of that network. Throws `std::runtime_error` for any other.
    explicit Weights(std::string_view file_bytes);

    std::array<Block, 10> blocks;
    Norm trunk_norm;
    Norm branch_norm;

    std::vector<Channels> first_filter;  ///< by row and column of the filter, and then by feature
    Dense global_to_bias;

    std::vector<Channels> to_branches;  ///< a 1x1 convolution, by input
    Dense policy_pool_to_bias;
    Dense policy_of_point;
    Dense policy_of_pass;
    Dense value_hidden;
    Dense value_to_outcome;  ///< a win, a loss, and no result
    Dense value_to_score;    ///< the score's mean, its spread, the lead, and one more that is not used
    Dense ownership_of_point;
};

}  // namespace sgftally::network
