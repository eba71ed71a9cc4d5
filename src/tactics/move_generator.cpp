#include "tactics/move_generator.hpp"

namespace sgftally {

MoveEffect::MoveEffect(const Board& board, const Census& before, Point point) {
    constexpr std::size_t kAmpleLiberties = 4;
    const Chain& played = board.chain_at(point);
    const Color mover = played.color();
    const Census after = board.census();
    const std::uint64_t prisoners = after.prisoners[mover] - before.prisoners[mover];
    captures = prisoners > 0;
    is_snapback = prisoners == 1 && played.in_atari() && played.stones() > 1;
    gives_atari = after.chains_in_atari[opponent(mover)] > before.chains_in_atari[opponent(mover)];
    saves_from_atari = after.chains_in_atari[mover] < before.chains_in_atari[mover];
    own_liberties = static_cast<int>(board.count_liberties(played, kAmpleLiberties));
}

int MoveEffect::rank() const {
    /// Only their sizes beside each other matter, and beside `rank_per_proof` in the search.
    struct Weights {
        int liberty = 30;            ///< liberties decide the fight
        int capture_or_rescue = 25;  ///< nearly as good, since liberties follow from it
        int atari = 12;              ///< it forces an answer, but often only delays
        int self_atari = -25;        ///< a throw-in is rare, and costs about what a capture gains
    };
    constexpr Weights kWeights;
    int rank = kWeights.liberty * (liberties_gained + liberties_taken);
    if (captures) rank += kWeights.capture_or_rescue;
    if (saves_from_atari) rank += kWeights.capture_or_rescue;
    if (gives_atari) rank += kWeights.atari;
    // Among moves that do the same, the safer stone comes first.
    return rank + (own_liberties == 1 ? kWeights.self_atari : own_liberties);
}

}  // namespace sgftally
