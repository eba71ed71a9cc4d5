#include "go/kernel.hpp"

#include "go/board.hpp"

namespace sgftally {
namespace {

Step* play_on_board(Position& position, std::span<const Node> nodes, std::uint32_t index, Step* steps,
                    std::vector<Point>* removed) {
    thread_local Board board;  // its memory serves run after run
    board.load(position);
    steps = board.play(nodes, index, steps, removed);
    position = board.position();
    return steps;
}

}  // namespace

std::span<const Kernel> available_kernels() {
    static const std::vector<Kernel> kernels = [] {
        std::vector<Kernel> list;
        for (const std::optional<Kernel>& kernel : {avx512_kernel(), avx2_kernel()}) {
            if (kernel) list.push_back(*kernel);
        }
        list.push_back({"portable", kMaxLines, play_on_board});
        return list;
    }();
    return kernels;
}

const Kernel& kernel_for(Size size, const Kernel& preferred) {
    return size.fits(preferred.max_lines) ? preferred : available_kernels().back();
}

}  // namespace sgftally
