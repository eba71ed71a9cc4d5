#include "go/kernel.hpp"

#ifdef __x86_64__

#include "go/bitboard_layout.hpp"

#include <immintrin.h>

#include <utility>

#define SGFTALLY_VECTOR __attribute__((target("avx512f,avx512vpopcntdq")))

namespace sgftally::bitboard::avx512 {

using Bits = std::uint64_t __attribute__((vector_size(64)));

SGFTALLY_VECTOR inline Bits load(const Lanes& lanes) { return Bits(_mm512_loadu_si512(lanes.data())); }

SGFTALLY_VECTOR inline Lanes unload(Bits bits) {
    Lanes lanes{};
    _mm512_storeu_si512(lanes.data(), __m512i(bits));
    return lanes;
}

SGFTALLY_VECTOR inline bool meet(Bits a, Bits b) { return _mm512_test_epi64_mask(__m512i(a), __m512i(b)) != 0; }

SGFTALLY_VECTOR inline Bits shifted(Bits bits, int left, int then_right) {
    return Bits(_mm512_maskz_sllv_epi64(0xFF, __m512i(bits), _mm512_set1_epi64(left))) >> then_right;
}

/// Lane N gets lane N + `By`, round the end.
template <int By>
SGFTALLY_VECTOR Bits rotated(Bits bits) {
    return Bits(_mm512_maskz_alignr_epi64(0xFF, __m512i(bits), __m512i(bits), By));
}

/// The result may hold points off the board.
SGFTALLY_VECTOR inline Bits around(Bits bits) {
    const Bits from_above = rotated<7>(bits) >> 2 * kRowBits;
    const Bits from_below = rotated<1>(bits) << 2 * kRowBits;
    return bits << 1 | bits >> 1 | bits << kRowBits | bits >> kRowBits | from_above | from_below;
}

/// The points of `low` in the low 16 bits, and those of `high` above them.
SGFTALLY_VECTOR inline std::uint64_t count_both(Bits low, Bits high) {
    Bits sums = Bits(_mm512_popcnt_epi64(__m512i(low))) | Bits(_mm512_popcnt_epi64(__m512i(high))) << 16;
    sums += rotated<4>(sums);
    sums += rotated<2>(sums);
    sums += rotated<1>(sums);
    return sums[0];
}

#include "go/bitboard_rules.hpp"

}  // namespace sgftally::bitboard::avx512

const sgftally::Kernel sgftally::kAvx512Kernel{"avx512", bitboard::kLines, bitboard::avx512::play_on_bitboard};

#undef SGFTALLY_VECTOR
#endif
