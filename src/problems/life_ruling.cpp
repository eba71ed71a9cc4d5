#include "problems/life_ruling.hpp"

namespace sgftally {

Ruling rule_on_life(const Attempt& attempt) {
    constexpr std::uint64_t kVisits = 16;
    network::Adviser adviser(scene_of(attempt.before()), attempt.solver());
    adviser.confine_to(attempt.after().all_stones().with_neighbours().with_neighbours());
    return {.basis = Ruling::Basis::network, .reply = adviser.after(attempt.moves.back().point, kVisits).line[1]};
}

}  // namespace sgftally
