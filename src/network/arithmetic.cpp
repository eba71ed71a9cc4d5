#include "network/arithmetic.hpp"

#include <algorithm>

#ifdef __x86_64__
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace sgftally::network {
namespace {

/// The side of a tile's inputs, and of its outputs.
constexpr std::size_t kTileIn = 6;
constexpr std::size_t kTileOut = 4;
/// A 19x19 board has five times five.
constexpr std::size_t kTilesAtOnce = 5;
constexpr std::size_t kCacheLine = 64;

/// How a board is cut into tiles. They are numbered in reading order.
struct Tiling {
    explicit Tiling(Size size)
        : width(static_cast<std::size_t>(size.width)), height(static_cast<std::size_t>(size.height)) {}

    [[nodiscard]] std::size_t points() const { return width * height; }
    [[nodiscard]] std::size_t tiles() const { return across * down; }
    [[nodiscard]] std::size_t top_of(std::size_t tile) const { return tile / across * kTileOut; }
    [[nodiscard]] std::size_t left_of(std::size_t tile) const { return tile % across * kTileOut; }
    [[nodiscard]] std::size_t padded_width() const { return (across * kTileOut) + 2; }

    void prepare(Scratch& scratch, std::size_t boards) const {
        // The points round the board are never written, so they stay 0 for as long as the size does.
        if (scratch.size != Size{static_cast<int>(width), static_cast<int>(height)} || scratch.padded.empty()) {
            scratch.size = {static_cast<int>(width), static_cast<int>(height)};
            scratch.padded.assign(padded_width() * ((down * kTileOut) + 2), {});
        }
        const std::size_t whole_passes = ((boards * tiles()) + kTilesAtOnce - 1) / kTilesAtOnce;
        const std::size_t terms = whole_passes * kTilesAtOnce * Convolution::kTerms;
        scratch.terms.resize(terms);
        scratch.units.resize(terms);
        scratch.products.resize(terms);
    }

    std::size_t width;
    std::size_t height;
    std::size_t across = (width + kTileOut - 1) / kTileOut;
    std::size_t down = (height + kTileOut - 1) / kTileOut;
};

#ifdef __x86_64__

namespace avx512 {
#define SGFTALLY_VECTOR __attribute__((target("avx512f,avx512bw,avx512vnni")))
using Floats = float __attribute__((vector_size(64)));
using Ints = std::int32_t __attribute__((vector_size(64)));
using Sum = Ints;
constexpr std::size_t kVectorsAtOnce = 4;

SGFTALLY_VECTOR inline Sum add_products(Sum sum, Ints one, Ints other) {
    return Sum(_mm512_dpwssd_epi32(__m512i(sum), __m512i(one), __m512i(other)));
}
SGFTALLY_VECTOR inline Ints total_of(Sum sum) { return sum; }
SGFTALLY_VECTOR inline float largest_of(Floats lanes) {
    const auto eight = _mm256_max_ps(__builtin_shufflevector(lanes, lanes, 0, 1, 2, 3, 4, 5, 6, 7),
                                     __builtin_shufflevector(lanes, lanes, 8, 9, 10, 11, 12, 13, 14, 15));
    const auto four = _mm_max_ps(_mm256_castps256_ps128(eight), _mm256_extractf128_ps(eight, 1));
    const auto two = _mm_max_ps(four, _mm_movehl_ps(four, four));
    return std::max(two[0], two[1]);
}

#include "network/arithmetic_steps.hpp"
}  // namespace avx512

namespace avx2 {
#define SGFTALLY_VECTOR __attribute__((target("avx2")))
using Floats = float __attribute__((vector_size(32)));
using Ints = std::int32_t __attribute__((vector_size(32)));
using Sum = Ints;
constexpr std::size_t kVectorsAtOnce = 2;

SGFTALLY_VECTOR inline Sum add_products(Sum sum, Ints one, Ints other) {
    return sum + Ints(_mm256_madd_epi16(__m256i(one), __m256i(other)));
}
SGFTALLY_VECTOR inline Ints total_of(Sum sum) { return sum; }
SGFTALLY_VECTOR inline float largest_of(Floats lanes) {
    const auto four = _mm_max_ps(_mm256_castps256_ps128(lanes), _mm256_extractf128_ps(lanes, 1));
    const auto two = _mm_max_ps(four, _mm_movehl_ps(four, four));
    return std::max(two[0], two[1]);
}

#include "network/arithmetic_steps.hpp"  // NOLINT(readability-duplicate-include)
}  // namespace avx2

#endif

/// Vectors of 128 bits, which every processor that we build for has.
namespace portable {
#define SGFTALLY_VECTOR
using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
constexpr std::size_t kVectorsAtOnce = 2;

#ifdef __aarch64__
/// NEON has no instruction that adds the two products of a pair, so they are kept apart until the end.
struct Sum {
    int32x4_t first_lanes;
    int32x4_t last_lanes;
};

inline Sum add_products(Sum sum, Ints one, Ints other) {
    const auto [left, right] = std::pair(int16x8_t(one), int16x8_t(other));
    return {vmlal_s16(sum.first_lanes, vget_low_s16(left), vget_low_s16(right)),
            vmlal_high_s16(sum.last_lanes, left, right)};
}
inline Ints total_of(Sum sum) { return Ints(vpaddq_s32(sum.first_lanes, sum.last_lanes)); }
#else
using Sum = Ints;

inline Sum add_products(Sum sum, Ints one, Ints other) {
#ifdef __x86_64__
    return sum + Ints(_mm_madd_epi16(__m128i(one), __m128i(other)));
#elif defined(__wasm_simd128__)
    return sum + Ints(wasm_i32x4_dot_i16x8(v128_t(one), v128_t(other)));
#else
    return sum + ((one << 16 >> 16) * (other << 16 >> 16)) + ((one >> 16) * (other >> 16));
#endif
}
inline Ints total_of(Sum sum) { return sum; }
#endif

inline float largest_of(Floats lanes) { return std::max({lanes[0], lanes[1], lanes[2], lanes[3]}); }

#include "network/arithmetic_steps.hpp"  // NOLINT(readability-duplicate-include)
}  // namespace portable

}  // namespace

std::span<const Arithmetic> available_arithmetic() {
    static const std::vector<Arithmetic> all = [] {
        std::vector<Arithmetic> list;
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni"))
            list.push_back({"avx512", avx512::spread_features, avx512::add_convolution, avx512::project_to_branches});
        if (__builtin_cpu_supports("avx2"))
            list.push_back({"avx2", avx2::spread_features, avx2::add_convolution, avx2::project_to_branches});
#endif
        list.push_back(
            {"portable", portable::spread_features, portable::add_convolution, portable::project_to_branches});
        return list;
    }();
    return all;
}

}  // namespace sgftally::network
