#include "go/orientation.hpp"

#include "go/hashing.hpp"

namespace sgftally {

Orientation standard_orientation(Size size, std::span<const PointSet> layers) {
    constexpr std::uint64_t kLayerStride = 1U << 16U;  // more than the points of any board
    std::array<Orientation, kSymmetries.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = {kSymmetries[i], static_cast<std::uint64_t>(kSymmetries[i].apply(size).width)};
    std::uint64_t layer = 0;
    for (const PointSet& points : layers) {
        layer += kLayerStride;
        points.for_each([&](Point point) {
            for (auto& [symmetry, hash] : all)
                hash += mixed(layer + Size{kMaxLines, kMaxLines}.index_of(symmetry.apply(point, size)));
        });
    }
    return std::ranges::min(all, {}, &Orientation::hash);
}

}  // namespace sgftally
