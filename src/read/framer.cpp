#include "read/framer.hpp"

namespace sgftally {

Cut find_cut(const Format& format, const Text& text, bool is_whole) {
    // Where a game ends can hang on the text after it, and a start that the buffer cuts off may look like none.
    constexpr std::size_t kLookAhead = 1024;
    const std::size_t size = text.bytes.size();
    Cut cut;
    std::uint64_t games = 0;
    for (std::size_t end = 0;; ++games) {
        const std::size_t begin = std::min(format.find_game(text, end), size);
        if (begin - end > kMaxGameBytes) return {end, games, true};
        if (begin == size && is_whole) return {size, games};
        if (!is_whole && begin + kLookAhead > size) return end + 2 * kLookAhead <= size ? Cut{end, games} : cut;
        cut = {begin, games};
        end = format.skim(text, begin);
        if (end - begin > kMaxGameBytes) return {begin, games, true};
    }
}

}  // namespace sgftally
