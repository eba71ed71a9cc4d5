// The steps of `Arithmetic`, written once. arithmetic.cpp includes this in a namespace for each set of instructions,
// after it has defined:
//
//   SGFTALLY_VECTOR   the target attribute. A template would not do, since it cannot take that from an argument
//   Floats, Ints      vectors of 32-bit lanes
//   Sum               an accumulator, with `add_products(sum, pairs, pairs)` and `total_of(sum)`
//   largest_of        the largest lane of a vector
//   kVectorsAtOnce    how many vectors of outputs are multiplied for five tiles at once without running out of
//   registers

constexpr std::size_t kLanes = sizeof(Floats) / sizeof(float);

template <class Vector, class Lane>
SGFTALLY_VECTOR inline Vector load(const Lane& first) {
    Vector vector;
    __builtin_memcpy(&vector, &first, sizeof vector);
    return vector;
}

template <class Vector, class Lane>
SGFTALLY_VECTOR inline void store(Lane& first, Vector vector) {
    __builtin_memcpy(&first, &vector, sizeof vector);
}

SGFTALLY_VECTOR inline Floats larger(Floats one, Floats other) { return one < other ? other : one; }

/// The norm and the ReLU, for the channels from `at` on.
SGFTALLY_VECTOR inline Floats activated(const Channels& point, const Norm& norm, std::size_t at) {
    return larger((load<Floats>(point[at]) * load<Floats>(norm.scale[at])) + load<Floats>(norm.bias[at]), Floats{});
}

using FilterRows = std::array<const Channels*, std::size_t{kFirstFilterSide} * kFirstFilterSide * kPointFeatures>;

/// Lists the first filter's weights for the features that are set round a point. Returns how many there are.
SGFTALLY_VECTOR inline std::size_t list_set_features(const Weights& weights, std::span<const std::uint32_t> features,
                                                     Size size, Point point, FilterRows& set) {
    constexpr int kReach = kFirstFilterSide / 2;
    std::size_t count = 0;
    for (int row = std::max(point.row - kReach, 0); row <= std::min(point.row + kReach, size.height - 1); ++row) {
        for (int col = std::max(point.col - kReach, 0); col <= std::min(point.col + kReach, size.width - 1); ++col) {
            const int place = ((row - point.row + kReach) * kFirstFilterSide) + (col - point.col + kReach);
            const Channels* const filter = &weights.first_filter[static_cast<std::size_t>(place) * kPointFeatures];
            for (std::uint32_t bits = features[size.index_of(Point::at(row, col))]; bits != 0; bits &= bits - 1)
                set[count++] = filter + __builtin_ctz(bits);
        }
    }
    return count;
}

/// The inputs are 0 or 1, and mostly 0, so this only adds the weights of those that are set.
SGFTALLY_VECTOR void spread_features(const Weights& weights, std::span<const std::uint32_t> features,
                                     const Channels& bias, Boards out) {
    constexpr std::size_t kVectors = 8;  // that stay in registers
    const Size size = out.size;
    FilterRows set{};
    for (int row = 0; row < size.height; ++row) {
        for (int col = 0; col < size.width; ++col) {
            const Point point = Point::at(row, col);
            const std::size_t count = list_set_features(weights, features, size, point, set);
            for (std::size_t first = 0; first < kChannels; first += kVectors * kLanes) {
                std::array<Floats, kVectors> sums{};
                for (std::size_t v = 0; v < kVectors; ++v) sums[v] = load<Floats>(bias[first + (v * kLanes)]);
                for (std::size_t i = 0; i < count; ++i) {
                    for (std::size_t v = 0; v < kVectors; ++v) sums[v] += load<Floats>((*set[i])[first + (v * kLanes)]);
                }
                for (std::size_t v = 0; v < kVectors; ++v)
                    store(out.points[size.index_of(point)][first + (v * kLanes)], sums[v]);
            }
        }
    }
}

/// Winograd's transform of six inputs along one direction.
SGFTALLY_VECTOR inline std::array<Floats, kTileIn> to_terms(const std::array<Floats, kTileIn>& in) {
    const Floats small_even = in[4] - (2.0F * in[2]);
    const Floats small_odd = kSmallRoot * (in[3] - (2.0F * in[1]));
    const Floats large_even = in[4] - (0.5F * in[2]);
    const Floats large_odd = kLargeRoot * (in[3] - (0.5F * in[1]));
    return {in[0] - (2.5F * in[2]) + in[4], small_even + small_odd, small_even - small_odd,
            large_even + large_odd,         large_even - large_odd, in[1] - (2.5F * in[3]) + in[5]};
}

/// The way back, from six products to four outputs.
SGFTALLY_VECTOR inline std::array<Floats, kTileOut> to_outputs(const std::array<Floats, kTileIn>& products) {
    const Floats small_even = products[1] + products[2];
    const Floats small_odd = kSmallRoot * (products[1] - products[2]);
    const Floats large_even = products[3] + products[4];
    const Floats large_odd = kLargeRoot * (products[3] - products[4]);
    return {products[0] + small_even + large_even, small_odd + large_odd, (0.5F * small_even) + (2.0F * large_even),
            (0.5F * small_odd) + (2.0F * large_odd) + products[5]};
}

/// Rounds one term of one tile so that its largest channel uses the whole range. Returns what 1 stands for.
SGFTALLY_VECTOR inline float round_term(const Channels& term, Scratch::Term& rounded) {
    Floats largest{};
    for (std::size_t at = 0; at < kChannels; at += kLanes)
        largest = larger(largest, Floats(load<Ints>(term[at]) & INT32_MAX));  // without the sign
    const float unit = (largest_of(largest) * (1.0F / Convolution::kLargestInput)) + kSmallestUnit;
    const float steps = 1 / unit;
    for (std::size_t at = 0; at < Convolution::kHalf; at += kLanes) {
        const auto low = Ints((load<Floats>(term[at]) * steps) + kRounder);
        const auto high = Ints((load<Floats>(term[at + Convolution::kHalf]) * steps) + kRounder);
        store(rounded[at], (low & 0xFFFF) | high << 16);
    }
    return unit;
}

/// `corner` is the tile's top left point, on a padded board whose rows are `stride` apart.
SGFTALLY_VECTOR inline void transform_tile(const Channels* corner, std::size_t stride, std::size_t tile,
                                           Scratch& scratch) {
    std::array<Channels, Convolution::kTerms> terms;  // NOLINT(cppcoreguidelines-pro-type-member-init): written first
    for (std::size_t at = 0; at < kChannels; at += kLanes) {
        std::array<std::array<Floats, kTileIn>, kTileIn> columns;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        for (std::size_t col = 0; col < kTileIn; ++col) {
            std::array<Floats, kTileIn> column{};
            for (std::size_t row = 0; row < kTileIn; ++row)
                column[row] = load<Floats>(corner[(row * stride) + col][at]);
            columns[col] = to_terms(column);
        }
        for (std::size_t row = 0; row < kTileIn; ++row) {
            std::array<Floats, kTileIn> line{};
            for (std::size_t col = 0; col < kTileIn; ++col) line[col] = columns[col][row];
            line = to_terms(line);
            for (std::size_t col = 0; col < kTileIn; ++col) store(terms[(row * kTileIn) + col][at], line[col]);
        }
    }
    const std::size_t tiles = scratch.terms.size() / Convolution::kTerms;
    for (std::size_t term = 0; term < Convolution::kTerms; ++term)
        scratch.units[(term * tiles) + tile] = round_term(terms[term], scratch.terms[(term * tiles) + tile]);
}

/// The hottest loop: five tiles' values of one term, times some columns of that term's matrix. Meanwhile it fetches the
/// lines of memory from `ahead` on, one for each input.
SGFTALLY_VECTOR inline void multiply_tiles(const Convolution::Matrix& matrix, std::size_t first_output,
                                           const Scratch::Term* terms, const float* units, Scratch::Product* products,
                                           const char* ahead) {
    std::array<std::array<Sum, kVectorsAtOnce>, kTilesAtOnce> sums{};
    const std::int32_t* row = &matrix.pairs[0][first_output];
    const std::int32_t* input = terms->data();
    const std::int32_t* const end = input + Convolution::kHalf;
#pragma GCC unroll 1
    for (; input != end; ++input, row += Convolution::kHalf, ahead += kCacheLine) {
        // This keeps the two pointers as they are written. Otherwise the compiler for WebAssembly makes one for each
        // tile, and the browser's runs out of registers.
        asm("" : "+r"(input), "+r"(row));
        __builtin_prefetch(ahead, 0, 2);
        std::array<Ints, kVectorsAtOnce> weights{};
#pragma GCC unroll 4
        for (std::size_t v = 0; v < kVectorsAtOnce; ++v) weights[v] = load<Ints>(row[v * kLanes]);
#pragma GCC unroll 5
        for (std::size_t tile = 0; tile < kTilesAtOnce; ++tile) {
            const Ints pair = Ints{} + input[tile * Convolution::kHalf];
#pragma GCC unroll 4
            for (std::size_t v = 0; v < kVectorsAtOnce; ++v)
                sums[tile][v] = add_products(sums[tile][v], weights[v], pair);
        }
    }
#pragma GCC unroll 5
    for (std::size_t tile = 0; tile < kTilesAtOnce; ++tile) {
#pragma GCC unroll 4
        for (std::size_t v = 0; v < kVectorsAtOnce; ++v) {
            const std::size_t at = first_output + (v * kLanes);
            const Floats sum = __builtin_convertvector(total_of(sums[tile][v]), Floats);
            store(products[tile * Convolution::kTerms][at], sum * units[tile] * load<Floats>(matrix.units[at]));
        }
    }
}

/// Multiplies all the terms of all the tiles for one half of the outputs. The weights are too many for the second-level
/// cache, so each matrix is fetched while the one before it is in use.
SGFTALLY_VECTOR inline void multiply(const std::array<Convolution::Matrix, Convolution::kTerms>& matrices,
                                     Scratch& scratch) {
    constexpr std::size_t kFetchedInPass = Convolution::kHalf * kCacheLine;
    const std::size_t tiles = scratch.terms.size() / Convolution::kTerms;
    for (std::size_t term = 0; term < Convolution::kTerms; ++term) {
        const auto* const next = reinterpret_cast<const char*>(&matrices[std::min(term + 1, Convolution::kTerms - 1)]);
        std::size_t fetched = 0;
#ifdef __wasm__
        // WebAssembly cannot fetch ahead. Reading the matrix once in order is faster than missing each line in the
        // loop.
        const auto* const own = reinterpret_cast<const volatile char*>(&matrices[term]);
        for (std::size_t at = 0; at < sizeof(Convolution::Matrix); at += kCacheLine) static_cast<void>(own[at]);
#endif
        for (std::size_t output = 0; output < Convolution::kHalf; output += kVectorsAtOnce * kLanes) {
            for (std::size_t tile = 0; tile < tiles; tile += kTilesAtOnce) {
                multiply_tiles(matrices[term], output, &scratch.terms[(term * tiles) + tile],
                               &scratch.units[(term * tiles) + tile],
                               &scratch.products[(tile * Convolution::kTerms) + term], next + fetched);
                fetched = std::min(fetched + kFetchedInPass, sizeof(Convolution::Matrix) - kFetchedInPass);
            }
        }
    }
}

/// Adds one tile's outputs to the points from `corner` on, as far as they are on the board.
SGFTALLY_VECTOR inline void add_outputs(const Scratch::Product* products, Channels* corner, std::size_t stride,
                                        std::size_t rows, std::size_t cols, std::size_t first_channel) {
    for (std::size_t at = 0; at < Convolution::kHalf; at += kLanes) {
        std::array<std::array<Floats, kTileOut>, kTileIn> columns;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        for (std::size_t col = 0; col < kTileIn; ++col) {
            std::array<Floats, kTileIn> column{};
            for (std::size_t row = 0; row < kTileIn; ++row)
                column[row] = load<Floats>(products[(row * kTileIn) + col][at]);
            columns[col] = to_outputs(column);
        }
        for (std::size_t row = 0; row < kTileOut && row < rows; ++row) {
            std::array<Floats, kTileIn> line{};
            for (std::size_t col = 0; col < kTileIn; ++col) line[col] = columns[col][row];
            const std::array<Floats, kTileOut> outputs = to_outputs(line);
            for (std::size_t col = 0; col < kTileOut && col < cols; ++col) {
                float& sum = corner[(row * stride) + col][first_channel + at];
                store(sum, load<Floats>(sum) + outputs[col]);
            }
        }
    }
}

SGFTALLY_VECTOR void add_convolution(const Convolution& convolution, std::span<const Norm> norms, Boards in,
                                     std::span<Channels> sums, Scratch& scratch) {
    const Tiling tiling(in.size);
    tiling.prepare(scratch, norms.size());
    for (std::size_t board = 0; board < norms.size(); ++board) {
        const Channels* point = &in.points[board * tiling.points()];
        for (std::size_t row = 1; row <= tiling.height; ++row) {
            for (std::size_t col = 1; col <= tiling.width; ++col, ++point) {
                for (std::size_t at = 0; at < kChannels; at += kLanes)
                    store(scratch.padded[(row * tiling.padded_width()) + col][at], activated(*point, norms[board], at));
            }
        }
        for (std::size_t tile = 0; tile < tiling.tiles(); ++tile) {
            const std::size_t corner = (tiling.top_of(tile) * tiling.padded_width()) + tiling.left_of(tile);
            transform_tile(&scratch.padded[corner], tiling.padded_width(), (board * tiling.tiles()) + tile, scratch);
        }
    }
    for (std::size_t half = 0; half < convolution.halves.size(); ++half) {
        multiply(convolution.halves[half], scratch);
        for (std::size_t board = 0; board < norms.size(); ++board) {
            for (std::size_t tile = 0; tile < tiling.tiles(); ++tile) {
                const std::size_t top = tiling.top_of(tile);
                const std::size_t left = tiling.left_of(tile);
                add_outputs(&scratch.products[((board * tiling.tiles()) + tile) * Convolution::kTerms],
                            &sums[(board * tiling.points()) + (top * tiling.width) + left], tiling.width,
                            tiling.height - top, tiling.width - left, half * Convolution::kHalf);
            }
        }
    }
}

/// About half the inputs are 0 after the ReLU, and are left out.
SGFTALLY_VECTOR void project_to_branches(const Weights& weights, std::span<Channels> points) {
    constexpr std::size_t kVectors = 6;  // that stay in registers
    for (Channels& point : points) {
        Channels in{};
        for (std::size_t at = 0; at < kChannels; at += kLanes) store(in[at], activated(point, weights.trunk_norm, at));
        std::array<std::uint8_t, kChannels> active{};
        std::size_t count = 0;
        for (std::size_t channel = 0; channel < kChannels; ++channel) {
            active[count] = static_cast<std::uint8_t>(channel);
            count += static_cast<std::size_t>(in[channel] > 0);
        }
        for (std::size_t first = 0; first < branch::kEnd; first += kVectors * kLanes) {
            std::array<Floats, kVectors> sums{};
            for (std::size_t i = 0; i < count; ++i) {
                for (std::size_t v = 0; v < kVectors; ++v)
                    sums[v] += in[active[i]] * load<Floats>(weights.to_branches[active[i]][first + (v * kLanes)]);
            }
            for (std::size_t v = 0; v < kVectors; ++v) store(point[first + (v * kLanes)], sums[v]);
        }
    }
}

#undef SGFTALLY_VECTOR
