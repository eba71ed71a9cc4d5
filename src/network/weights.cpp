#include "network/weights.hpp"

#include "text/ascii.hpp"
#include "text/gzip.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace sgftally::network {
namespace {

static_assert(std::endian::native == std::endian::little, "the file's numbers are read as they are");

/// KataGo's model file is lines of text, which give each layer's name and shape, with blocks of 32-bit floats among
/// them. The shapes are known here, so this only checks them.
class ModelFile {
public:
    explicit ModelFile(std::string_view bytes) : rest_(bytes) {}

    void skip(std::size_t words) {
        for (; words > 0; --words) word();
    }

    std::string_view word() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(kBlanks), rest_.size()));
        const std::string_view found = rest_.substr(0, rest_.find_first_of(kBlanks));
        rest_.remove_prefix(found.size());
        return found;
    }

    void expect(std::initializer_list<std::size_t> numbers) {
        for (const std::size_t number : numbers) require(to_number<std::size_t>(word()) == number);
    }

    std::vector<float> floats(std::size_t count) {
        constexpr std::string_view kMark = "@BIN@";
        const std::size_t start = rest_.find(kMark) + kMark.size();
        require(start >= kMark.size() && rest_.size() >= start + (count * sizeof(float)));
        std::vector<float> values(count);
        std::memcpy(values.data(), &rest_[start], count * sizeof(float));
        rest_.remove_prefix(start + (count * sizeof(float)));
        return values;
    }

    /// Reads a convolution into the channels of `filter` from `first_output` on. It has a row for each place in the
    /// filter and each of `filter.size() / side / side` inputs, which may be more than the file has.
    void filter(std::size_t side, std::size_t inputs, std::size_t outputs, std::vector<Channels>& filter,
                std::size_t first_output = 0) {
        skip(1);
        expect({side, side, inputs, outputs, 1, 1});
        const std::vector<float> values = floats(side * side * inputs * outputs);
        const std::size_t rows_per_place = filter.size() / (side * side);
        for (std::size_t row = 0; row < side * side * inputs; ++row) {
            Channels& channels = filter[(row / inputs * rows_per_place) + (row % inputs)];
            std::copy_n(&values[row * outputs], outputs, &channels[first_output]);
        }
    }

    /// Reads a normalisation into the channels of `norm` from `first` on, and the name of the ReLU after it.
    void norm(std::size_t channels, Norm& norm, std::size_t first = 0) {
        skip(1);
        expect({channels});
        const auto epsilon = static_cast<float>(to_number<double>(word()).value_or(0));
        const bool has_scale = word() == "1";
        expect({1});  // it has a bias
        const std::vector<float> mean = floats(channels);
        const std::vector<float> variance = floats(channels);
        const std::vector<float> scale = has_scale ? floats(channels) : std::vector<float>(channels, 1);
        const std::vector<float> bias = floats(channels);
        for (std::size_t i = 0; i < channels; ++i) {
            norm.scale[first + i] = scale[i] / std::sqrt(variance[i] + epsilon);
            norm.bias[first + i] = bias[i] - (norm.scale[first + i] * mean[i]);
        }
        skip(1);
    }

    Dense dense(std::size_t inputs, std::size_t outputs) {
        skip(1);
        expect({inputs, outputs});
        return {outputs, floats(inputs * outputs), std::vector<float>(outputs)};
    }

    Dense dense_with_bias(std::size_t inputs, std::size_t outputs) {
        Dense layer = dense(inputs, outputs);
        skip(1);
        expect({outputs});
        layer.bias = floats(outputs);
        return layer;
    }

    /// A 1x1 convolution from a branch to one number.
    Dense point_output() {
        skip(1);
        expect({1, 1, kBranchChannels, 1, 1, 1});
        return {1, floats(kBranchChannels), {0}};
    }

    static void require(bool holds) {
        if (!holds) throw std::runtime_error("the network's file is damaged, or is not KataGo's g170e-b10c128");
    }

private:
    std::string_view rest_;
};

constexpr std::size_t kPlacesInFilter = 9;

/// What each of a filter's three taps along one direction adds to each of the six terms in that direction.
constexpr std::array<std::array<float, 3>, 6> kFilterTransform{{{1, 0, 0},
                                                                {1 / -1.5F, kSmallRoot / -1.5F, 0.5F / -1.5F},
                                                                {1 / -1.5F, kSmallRoot / 1.5F, 0.5F / -1.5F},
                                                                {1 / 6.0F, kLargeRoot / 6, 2 / 6.0F},
                                                                {1 / 6.0F, -kLargeRoot / 6, 2 / 6.0F},
                                                                {0, 0, 1}}};

Channels combine(const std::array<float, 3>& shares, const Channels& first, const Channels& second,
                 const Channels& third) {
    Channels sum{};
    for (std::size_t i = 0; i < kChannels; ++i)
        sum[i] = (shares[0] * first[i]) + (shares[1] * second[i]) + (shares[2] * third[i]);
    return sum;
}

/// Rounds one term's matrix, which has a row for each input.
void round_term(const std::vector<Channels>& matrix, std::size_t term, Convolution& convolution) {
    // Rounding may add a half to each weight, and their sum times the largest input must still fit.
    constexpr std::int32_t kLargestSum = (INT32_MAX / Convolution::kLargestInput) - kChannels;
    constexpr std::size_t kHalf = Convolution::kHalf;
    Channels sums{};
    Channels largest{};
    for (const Channels& row : matrix) {
        for (std::size_t out = 0; out < kChannels; ++out) {
            sums[out] += std::abs(row[out]);
            largest[out] = std::max(largest[out], std::abs(row[out]));
        }
    }
    Channels steps{};
    for (std::size_t out = 0; out < kChannels; ++out) {
        const float unit = std::max({sums[out] / kLargestSum, largest[out] / INT16_MAX, kSmallestUnit});
        convolution.halves[out / kHalf][term].units[out % kHalf] = unit;
        steps[out] = 1 / unit;
    }
    for (std::size_t half = 0; half < 2; ++half) {
        for (std::size_t in = 0; in < kHalf; ++in) {
            for (std::size_t at = 0; at < kHalf; ++at) {
                const std::size_t out = (half * kHalf) + at;
                const auto low = std::bit_cast<std::uint32_t>((matrix[in][out] * steps[out]) + kRounder);
                const auto high = std::bit_cast<std::uint32_t>((matrix[in + kHalf][out] * steps[out]) + kRounder);
                convolution.halves[half][term].pairs[in][at] = static_cast<std::int32_t>((low & 0xFFFFU) | high << 16U);
            }
        }
    }
}

/// `filter` has a row for each of its nine places and each input.
std::unique_ptr<Convolution> transformed(const std::vector<Channels>& filter) {
    auto convolution = std::make_unique<Convolution>();
    std::vector<Channels> along_rows(3 * kChannels);
    std::vector<Channels> matrix(kChannels);
    for (std::size_t row = 0; row < kFilterTransform.size(); ++row) {
        for (std::size_t i = 0; i < along_rows.size(); ++i)
            along_rows[i] =
                combine(kFilterTransform[row], filter[i], filter[(3 * kChannels) + i], filter[(6 * kChannels) + i]);
        for (std::size_t col = 0; col < kFilterTransform.size(); ++col) {
            for (std::size_t in = 0; in < kChannels; ++in)
                matrix[in] = combine(kFilterTransform[col], along_rows[in], along_rows[kChannels + in],
                                     along_rows[(2 * kChannels) + in]);
            round_term(matrix, (row * kFilterTransform.size()) + col, *convolution);
        }
    }
    return convolution;
}

/// Pooling gives three numbers for each channel.
constexpr std::size_t kPooled = 3 * kBranchChannels;

Block read_block(ModelFile& file) {
    Block block;
    block.is_pooled = file.word() == "gpool_block";
    file.skip(1);
    const std::size_t passed_on = block.is_pooled ? kChannels - kBranchChannels : kChannels;
    file.norm(kChannels, block.first_norm);
    std::vector<Channels> first(kPlacesInFilter * kChannels);
    file.filter(3, kChannels, passed_on, first);
    if (block.is_pooled) {
        file.filter(3, kChannels, kBranchChannels, first, passed_on);
        file.norm(kBranchChannels, block.pool_norm, passed_on);
        block.pool_to_bias = file.dense(kPooled, passed_on);
    }
    file.norm(passed_on, block.second_norm);
    std::vector<Channels> second(kPlacesInFilter * kChannels);
    file.filter(3, passed_on, kChannels, second);
    block.first = transformed(first);
    block.second = transformed(second);
    return block;
}

}  // namespace

Weights::Weights(std::string_view file_bytes)
    : first_filter(std::size_t{kFirstFilterSide} * kFirstFilterSide * kPointFeatures), to_branches(kChannels) {
    constexpr std::size_t kMostBytes = std::size_t{16} << 20U;
    constexpr std::size_t kModelVersion = 8;
    constexpr std::size_t kValueHidden = 80;
    const std::string plain = gunzip(file_bytes, kMostBytes).value_or("");
    ModelFile file(plain);
    file.skip(1);
    file.expect({kModelVersion, kPointFeatures, kGlobalFeatures});

    file.skip(1);
    file.expect({blocks.size(), kChannels, kChannels, kChannels - kBranchChannels, kBranchChannels, kBranchChannels});
    file.filter(kFirstFilterSide, kPointFeatures, kChannels, first_filter);
    global_to_bias = file.dense(kGlobalFeatures, kChannels);
    for (Block& block : blocks) block = read_block(file);
    file.norm(kChannels, trunk_norm);

    file.skip(1);
    file.filter(1, kChannels, kBranchChannels, to_branches, branch::kPolicy);
    file.filter(1, kChannels, kBranchChannels, to_branches, branch::kPolicyPool);
    file.norm(kBranchChannels, branch_norm, branch::kPolicyPool);
    policy_pool_to_bias = file.dense(kPooled, kBranchChannels);
    file.norm(kBranchChannels, branch_norm, branch::kPolicy);
    policy_of_point = file.point_output();
    policy_of_pass = file.dense(kPooled, 1);

    file.skip(1);
    file.filter(1, kChannels, kBranchChannels, to_branches, branch::kValue);
    file.norm(kBranchChannels, branch_norm, branch::kValue);
    value_hidden = file.dense_with_bias(kPooled, kValueHidden);
    file.skip(1);
    value_to_outcome = file.dense_with_bias(kValueHidden, 3);
    value_to_score = file.dense_with_bias(kValueHidden, 4);
    ownership_of_point = file.point_output();
}

}  // namespace sgftally::network
