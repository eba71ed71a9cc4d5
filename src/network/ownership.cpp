#include "network/ownership.hpp"

#include "go/orientation.hpp"
#include "network/built_in.hpp"
#include "network/search.hpp"

namespace sgftally::network {
namespace {

Symmetry symmetry_of(const Position& position) {
    return standard_orientation(position.size, position.stones.values).symmetry;
}

}  // namespace

Ownership Ownership::turned_back(const std::vector<float>& shares, Symmetry symmetry, Size size) {
    Ownership ownership{size, {}};
    for_each_point(size, [&](Point point) {
        ownership.of_points.push_back(shares[symmetry.apply(size).index_of(symmetry.apply(point, size))]);
    });
    return ownership;
}

double Ownership::share(const PointSet& points, Color color) const {
    // In whole numbers, so that the order of the points does not matter.
    constexpr double kUnit = 1 << 16;
    std::int64_t sum = 0;
    points.for_each([&](Point point) { sum += static_cast<std::int64_t>(share(point, color) * kUnit); });
    return static_cast<double>(sum) / kUnit / points.count();
}

Ownership estimate_ownership(const Position& position, Color to_move, const Terms& terms) {
    const Symmetry symmetry = symmetry_of(position);
    const Situation situation(position.turned(symmetry), to_move, terms);
    return Ownership::turned_back(Evaluator(built_in_weights()).evaluate(situation).ownership, symmetry, position.size);
}

double estimate_lead(const Position& position, Color to_move, const Terms& terms) {
    constexpr std::uint64_t kVisits = 6;
    Situation situation(position.turned(symmetry_of(position)), to_move, terms);
    Evaluator evaluator(built_in_weights());
    Impression first = evaluator.evaluate(situation);
    if (situation.even_out(first.blended_lead)) first = evaluator.evaluate(situation);
    Search search(situation, first);
    Search::run(std::array{&search}, kVisits, evaluator);
    return search.judgement().lead;
}

}  // namespace sgftally::network
