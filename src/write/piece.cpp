#include "write/piece.hpp"

namespace sgftally {

constinit const std::array<Piece, std::size_t{kMaxLines} * kMaxLines> kNumbers = [] {
    std::array<Piece, kNumbers.size()> numbers{};
    for (std::size_t number = 0; number < numbers.size(); ++number) {
        for (std::size_t unit = 1000; unit > 0; unit /= 10) {
            if (number >= unit || unit == 1) numbers[number].add(static_cast<char>('0' + (number / unit % 10)));
        }
        numbers[number].add(',');
    }
    return numbers;
}();

}  // namespace sgftally
