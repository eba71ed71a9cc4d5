#include "go/kernel.hpp"

#include "go/chain_board.hpp"
#include "go/vector_kernels.hpp"

namespace sgftally {
namespace {

template <bool WithCensus>
Step* play_on_chain_board(Position& position, Run run, Step* steps, Census* census) {
    ChainBoard<WithCensus> board(position);
    std::uint32_t index = run.first_node;
    for (const Node& node : run.nodes) {
        if (node.move.exists()) {
            *steps = {.node = index, .move = node.move};
            board.play(*steps++);
            if constexpr (WithCensus) *census++ = board.census(node.move);
        }
        ++index;
    }
    return steps;
}

Step* play_portable(Position& position, Run run, Step* steps) {
    return play_on_chain_board<false>(position, run, steps, nullptr);
}

}  // namespace

std::span<const Kernel> available_kernels() {
    static const std::vector<Kernel> kernels = [] {
        std::vector<Kernel> list;
        for (const std::optional<Kernel>& kernel : {avx512_kernel(), avx2_kernel()}) {
            if (kernel) list.push_back(*kernel);
        }
        list.push_back({"portable", kMaxLines, play_portable});
        return list;
    }();
    return kernels;
}

const Kernel& kernel_for(Size size, const Kernel& preferred) {
    return size.fits(preferred.max_lines) ? preferred : available_kernels().back();
}

Step* play_with_census(Position& position, Run run, Step* steps, Census* census) {
    return play_on_chain_board<true>(position, run, steps, census);
}

Census census_of(const Position& position) {
    Position copy = position;
    return ChainBoard<true>(copy).census({});
}

}  // namespace sgftally
