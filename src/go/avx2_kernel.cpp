#include "go/kernel.hpp"

#ifdef __x86_64__

#include "go/bitboard_layout.hpp"

#include <immintrin.h>

#include <utility>

#define SGFTALLY_VECTOR __attribute__((target("avx2")))

namespace sgftally::bitboard::avx2 {

using Half = std::uint64_t __attribute__((vector_size(32)));

/// The lanes alternate between the halves, so each has one of its neighbours in the same place in the other half.
struct Bits {
    Half even;
    Half odd;
};

SGFTALLY_VECTOR inline Bits operator|(Bits a, Bits b) { return {a.even | b.even, a.odd | b.odd}; }
SGFTALLY_VECTOR inline Bits operator&(Bits a, Bits b) { return {a.even & b.even, a.odd & b.odd}; }
SGFTALLY_VECTOR inline Bits operator~(Bits a) { return {~a.even, ~a.odd}; }

SGFTALLY_VECTOR inline Bits load(const Lanes& lanes) {
    const auto first = __m256i(Half{lanes[0], lanes[1], lanes[2], lanes[3]});
    const auto second = __m256i(Half{lanes[4], lanes[5], lanes[6], lanes[7]});
    return {Half(_mm256_unpacklo_epi64(first, second)), Half(_mm256_unpackhi_epi64(first, second))};
}

SGFTALLY_VECTOR inline Lanes unload(Bits bits) {
    return {bits.even[0], bits.odd[0], bits.even[2], bits.odd[2], bits.even[1], bits.odd[1], bits.even[3], bits.odd[3]};
}

SGFTALLY_VECTOR inline bool meet(Bits a, Bits b) {
    const auto common = __m256i((a.even & b.even) | (a.odd & b.odd));
    return _mm256_testz_si256(common, common) == 0;
}

SGFTALLY_VECTOR inline Bits shifted(Bits bits, int left, int then_right) {
    return {bits.even << left >> then_right, bits.odd << left >> then_right};
}

template <int A, int B, int C, int D>
SGFTALLY_VECTOR Half reordered(Half half) {
    return Half(_mm256_permute4x64_epi64(__m256i(half), A | B << 2 | C << 4 | D << 6));
}

SGFTALLY_VECTOR inline Half around(Half bits, Half above, Half below) {
    return bits << 1 | bits >> 1 | bits << kRowBits | bits >> kRowBits | above >> 2 * kRowBits | below << 2 * kRowBits;
}

/// The result may hold points off the board. The halves hold lanes 0 4 2 6 and 1 5 3 7.
SGFTALLY_VECTOR inline Bits around(Bits bits) {
    return {around(bits.even, reordered<3, 2, 0, 1>(bits.odd), bits.odd),
            around(bits.odd, bits.even, reordered<2, 3, 1, 0>(bits.even))};
}

/// The count of each byte, by looking up its halves.
SGFTALLY_VECTOR inline Half byte_counts(Half bits) {
    constexpr std::uint64_t kLowHalves = 0x0F0F0F0F0F0F0F0F;
    const auto counts = __m256i(Half{0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201});
    return Half(_mm256_shuffle_epi8(counts, __m256i(bits & kLowHalves))) +
           Half(_mm256_shuffle_epi8(counts, __m256i(bits >> 4 & kLowHalves)));
}

SGFTALLY_VECTOR inline Half lane_counts(Bits bits) {
    return Half(_mm256_sad_epu8(__m256i(byte_counts(bits.even) + byte_counts(bits.odd)), __m256i{}));
}

/// The points of `low` in the low 16 bits, and those of `high` above them.
SGFTALLY_VECTOR inline std::uint64_t count_both(Bits low, Bits high) {
    Half sums = lane_counts(low) | lane_counts(high) << 16;
    sums += reordered<2, 3, 0, 1>(sums);
    return sums[0] + sums[1];
}

#include "go/bitboard_rules.hpp"

}  // namespace sgftally::bitboard::avx2

const sgftally::Kernel sgftally::kAvx2Kernel{"avx2", bitboard::kLines, bitboard::avx2::play_on_bitboard};

#undef SGFTALLY_VECTOR
#endif
