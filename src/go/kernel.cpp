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
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vpopcntdq"))
            list.push_back(kAvx512Kernel);
        if (__builtin_cpu_supports("avx2")) list.push_back(kAvx2Kernel);
#endif
        list.push_back({"portable", kMaxLines, play_on_board});
        return list;
    }();
    return kernels;
}

const Kernel& kernel_for(Size size, const Kernel& preferred) {
    return size.fits(preferred.max_lines) ? preferred : available_kernels().back();
}

}  // namespace sgftally
