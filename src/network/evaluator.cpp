#include "network/evaluator.hpp"

#include "network/exact_math.hpp"
#include "network/features.hpp"

namespace sgftally::network {
namespace {

using Branch = std::array<float, kBranchChannels>;
using Pooled = std::array<float, 3 * kBranchChannels>;

std::vector<float> run_layer(const Dense& layer, std::span<const float> inputs) {
    std::vector<float> outputs = layer.bias;
    for (std::size_t in = 0; in < inputs.size(); ++in) {
        const float* const weights = &layer.weights[in * layer.outputs];
        for (std::size_t out = 0; out < layer.outputs; ++out) outputs[out] += inputs[in] * weights[out];
    }
    return outputs;
}

/// The norm and the ReLU, for the 32 channels from `first` on.
Branch activated(const Channels& point, const Norm& norm, std::size_t first) {
    Branch values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = std::max((point[first + i] * norm.scale[first + i]) + norm.bias[first + i], 0.0F);
    return values;
}

float output_of_point(const Dense& layer, const Branch& values) {
    float sum = 0;
    for (std::size_t i = 0; i < values.size(); ++i) sum += values[i] * layer.weights[i];
    return sum;
}

/// The board's side, as its distance from the middle of those that the network was trained on, in tens. A larger board
/// passes for 19x19, since the network would make nonsense of a value that it has never seen.
float size_factor(std::size_t points) { return (std::min(std::sqrt(static_cast<float>(points)), 19.0F) - 14) * 0.1F; }

/// For 32 channels: each one's mean over the board, that times the size factor, and its maximum.
Pooled pool(std::span<const Channels> points, const Norm& norm, std::size_t first) {
    Branch sums{};
    Branch largest{};
    for (const Channels& point : points) {
        const Branch values = activated(point, norm, first);
        for (std::size_t i = 0; i < values.size(); ++i) {
            sums[i] += values[i];
            largest[i] = std::max(largest[i], values[i]);
        }
    }
    Pooled pooled{};
    for (std::size_t i = 0; i < kBranchChannels; ++i) {
        pooled[i] = sums[i] / static_cast<float>(points.size());
        pooled[kBranchChannels + i] = pooled[i] * size_factor(points.size());
        pooled[(2 * kBranchChannels) + i] = largest[i];
    }
    return pooled;
}

/// The value head has the mean times the square of the size factor in the place of the maximum.
Pooled pool_for_value(std::span<const Channels> points, const Norm& norm) {
    Pooled pooled = pool(points, norm, branch::kValue);
    const float factor = size_factor(points.size());
    for (std::size_t i = 0; i < kBranchChannels; ++i)
        pooled[(2 * kBranchChannels) + i] = pooled[i] * ((factor * factor) - 0.1F);
    return pooled;
}

/// A norm that first adds `bias` to the leading channels.
Norm after_bias(const Norm& plain, std::span<const float> bias) {
    Norm norm = plain;
    for (std::size_t i = 0; i < bias.size(); ++i) norm.bias[i] += norm.scale[i] * bias[i];
    return norm;
}

constexpr float kRuledOut = -std::numeric_limits<float>::infinity();

/// Turns logits into chances that add up to 1.
void softmax(std::span<float> values) {
    const float top = std::ranges::max(values);
    double sum = 0;
    for (float& value : values) {
        value = value == kRuledOut ? 0 : static_cast<float>(exact_exp(value - top));
        sum += value;
    }
    for (float& value : values) value = static_cast<float>(value / sum);
}

std::vector<float> policy_of(const Weights& weights, const Situation& situation, std::span<const Channels> branches) {
    const Pooled pooled = pool(branches, weights.branch_norm, branch::kPolicyPool);
    const Norm norm = after_bias(weights.branch_norm, run_layer(weights.policy_pool_to_bias, pooled));
    std::vector<float> policy(branches.size(), kRuledOut);
    situation.legal_points().for_each([&](Point point) {
        const std::size_t index = situation.position.size.index_of(point);
        policy[index] = output_of_point(weights.policy_of_point, activated(branches[index], norm, branch::kPolicy));
    });
    policy.push_back(run_layer(weights.policy_of_pass, pooled).front());
    softmax(policy);
    return policy;
}

}  // namespace

Point Impression::likeliest_move(Size size) const {
    const auto index = static_cast<int>(std::ranges::max_element(policy) - policy.begin());
    return index == size.width * size.height ? kPass : Point::at(index / size.width, index % size.width);
}

Impression Evaluator::evaluate(const Situation& situation) {
    return std::move(evaluate(std::span(&situation, 1)).front());
}

std::vector<Impression> Evaluator::evaluate(std::span<const Situation> situations) {
    std::vector<Impression> impressions;
    for (std::size_t first = 0; first < situations.size(); first += kBatch)
        evaluate_batch(situations.subspan(first, std::min(kBatch, situations.size() - first)), impressions);
    return impressions;
}

void Evaluator::evaluate_batch(std::span<const Situation> situations, std::vector<Impression>& impressions) {
    const Size size = situations.front().position.size;
    const std::size_t points = size.index_of(size.last_point()) + 1;
    trunk_.resize(situations.size() * points);
    const auto points_of = [&](std::size_t board) { return std::span(trunk_).subspan(board * points, points); };

    for (std::size_t board = 0; board < situations.size(); ++board) {
        const Features features(situations[board]);
        Channels bias{};
        std::ranges::copy(run_layer(weights_.global_to_bias, features.global), bias.begin());
        arithmetic_.spread_features(weights_, features.of_points, bias, {size, points_of(board)});
    }
    for (const Block& block : weights_.blocks) run_block(block, size, situations.size());
    arithmetic_.project_to_branches(weights_, trunk_);

    for (std::size_t board = 0; board < situations.size(); ++board)
        impressions.push_back(read_heads(situations[board], points_of(board)));
}

void Evaluator::run_block(const Block& block, Size size, std::size_t boards) {
    inside_block_.assign(trunk_.size(), {});
    norms_.assign(boards, block.first_norm);
    arithmetic_.add_convolution(*block.first, norms_, {size, trunk_}, inside_block_, scratch_);

    norms_.assign(boards, block.second_norm);
    const std::size_t points = trunk_.size() / boards;
    for (std::size_t board = 0; board < boards && block.is_pooled; ++board) {
        const Pooled pooled = pool(std::span(inside_block_).subspan(board * points, points), block.pool_norm,
                                   kChannels - kBranchChannels);
        norms_[board] = after_bias(block.second_norm, run_layer(block.pool_to_bias, pooled));
    }
    arithmetic_.add_convolution(*block.second, norms_, {size, inside_block_}, trunk_, scratch_);
}

Impression Evaluator::read_heads(const Situation& situation, std::span<Channels> branches) const {
    constexpr std::size_t kWin = 0;
    constexpr std::size_t kNoResult = 2;
    constexpr std::size_t kLead = 2;
    constexpr double kPointsPerUnit = 20;
    constexpr double kWeightOfOwnership = 0.25;
    std::vector<float> hidden = run_layer(weights_.value_hidden, pool_for_value(branches, weights_.branch_norm));
    for (float& value : hidden) value = std::max(value, 0.0F);
    std::vector<float> outcome = run_layer(weights_.value_to_outcome, hidden);
    const bool has_superko = situation.rules == Rules::aga || situation.rules == Rules::plain_area;
    if (has_superko) outcome[kNoResult] = kRuledOut;
    softmax(outcome);

    // The network speaks for the side to move.
    const bool is_black = situation.to_move == Color::black;
    const double sign = is_black ? 1 : -1;
    const double winrate = outcome[kWin] + (outcome[kNoResult] / 2.0);
    const double lead = run_layer(weights_.value_to_score, hidden)[kLead] * kPointsPerUnit * (1.0 - outcome[kNoResult]);
    Impression impression{is_black ? winrate : 1 - winrate,
                          (sign * lead) + situation.extra_komi,
                          0,
                          policy_of(weights_, situation, branches),
                          {}};
    impression.ownership.reserve(branches.size());
    for (const Channels& point : branches) {
        const float logit =
            output_of_point(weights_.ownership_of_point, activated(point, weights_.branch_norm, branch::kValue));
        impression.ownership.push_back(static_cast<float>(sign * exact_tanh(logit)));
    }
    double owned = -situation.whites_bonus();
    for (const float share : impression.ownership) owned += share;
    impression.blended_lead = impression.lead + (kWeightOfOwnership * (owned - impression.lead));
    return impression;
}

}  // namespace sgftally::network
