#include "network/adviser.hpp"

#include "network/built_in.hpp"
#include "network/search.hpp"

namespace sgftally::network {

void Scene::add(const GameRow& row) {
    if (rows_.size() > Situation::kRecentMoves) rows_.erase(rows_.begin());
    rows_.push_back(row);
}

Adviser::Adviser(const Scene& scene, Color to_move)
    : game_(scene.turned(to_move)), evaluator_(built_in_weights()), first_sight_(evaluator_.evaluate(situation())) {
    game_.situations.back().even_out(first_sight_.blended_lead);
}

void Adviser::confine_to(const PointSet& points) {
    const PointSet outside = Position{game_.real_size}.all_points().without(points);
    game_.situations.back().off_limits = outside.turned(game_.symmetry, game_.real_size);
}

void Adviser::play_for(const PointSet& points, double worth) {
    const Size size = situation().position.size;
    stakes_.assign(size.index_of(size.last_point()) + 1, 0);
    points.for_each([&](Point point) { stakes_[size.index_of(game_.turned(point))] = worth / points.count(); });
}

Outlook Adviser::after(std::span<const Point> moves, std::uint64_t visits) {
    Situation next = situation();
    for (const Point move : moves) next = next.after(game_.turned(move));
    Search search(next, evaluator_.evaluate(next), {}, stakes_);
    Search::run(std::array{&search}, visits, evaluator_);
    const Judgement judgement = search.judgement();
    Outlook outlook{sign_for(situation().to_move) * judgement.lead,
                    Ownership::turned_back(search.ownership(), game_.symmetry, game_.real_size),
                    {moves.begin(), moves.end()}};
    for (const Point point : judgement.best_line) outlook.line.push_back(game_.real(point));
    return outlook;
}

std::vector<Point> Adviser::good_moves(std::uint64_t visits, double margin) {
    Search search(situation(), situation().extra_komi == 0 ? first_sight_ : evaluator_.evaluate(situation()));
    Search::run(std::array{&search}, visits, evaluator_);
    const std::vector<Search::Choice> choices = search.choices();
    std::vector<Point> moves;
    for (const Search::Choice& choice : choices) {
        if (sign_for(situation().to_move) * (choices.front().lead - choice.lead) <= margin)
            moves.push_back(game_.real(choice.point));
    }
    return moves;
}

double Adviser::chance_of(std::span<const Point> moves) const {
    const std::vector<float>& policy = first_sight_.policy;
    double chance = 0;
    for (const Point move : moves)
        chance += move == kPass ? policy.back() : policy[situation().position.size.index_of(game_.turned(move))];
    return chance;
}

Point Adviser::likeliest_outside(const PointSet& points) const {
    Impression rest = first_sight_;
    const Size size = situation().position.size;
    points.for_each([&](Point point) { rest.policy[size.index_of(game_.turned(point))] = 0; });
    return game_.real(rest.likeliest_move(size));
}

}  // namespace sgftally::network
