// One look at a position by the network, with no search.
#pragma once

#include "network/arithmetic.hpp"
#include "network/situation.hpp"

namespace sgftally::network {

/// What the network makes of a position. The figures are from Black's side.
struct Impression {
    double winrate = 0;  ///< from 0 to 1. A game without a result counts as half
    double lead = 0;
    /// A mean of that and of the lead that the ownership adds up to. Their errors differ, so it is better than either.
    double blended_lead = 0;
    std::vector<float> policy;     ///< the chance of each move in reading order, and then of a pass; 0 if it is illegal
    std::vector<float> ownership;  ///< for each point, from 1 if it will be Black's to -1 if White's

    [[nodiscard]] Point likeliest_move(Size size) const;
};

/// Each thread needs its own. They share the weights.
class Evaluator {
public:
    /// So many boards go through the layers together. More would not stay in the processor's cache.
    static constexpr std::size_t kBatch = 4;

    explicit Evaluator(const Weights& weights, const Arithmetic& arithmetic = available_arithmetic().front())
        : weights_(weights), arithmetic_(arithmetic) {}

    Impression evaluate(const Situation& situation);
    /// For boards of one size. Each result is just what it would be alone, but a few at once are faster.
    std::vector<Impression> evaluate(std::span<const Situation> situations);

private:
    void evaluate_batch(std::span<const Situation> situations, std::vector<Impression>& impressions);
    void run_block(const Block& block, Size size, std::size_t boards);
    [[nodiscard]] Impression read_heads(const Situation& situation, std::span<Channels> branches) const;

    const Weights& weights_;
    const Arithmetic& arithmetic_;
    std::vector<Channels> trunk_;
    std::vector<Channels> inside_block_;
    std::vector<Norm> norms_;
    Scratch scratch_;
};

}  // namespace sgftally::network
