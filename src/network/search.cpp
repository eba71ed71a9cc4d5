#include "network/search.hpp"

#include "text/stop.hpp"

#include <cmath>
#include <numeric>

namespace sgftally::network {
namespace {

/// A small search has no visits to spare for less likely moves.
constexpr float kLeastPrior = 0.002F;
constexpr std::size_t kMostEdges = 24;
/// The game's move counts as at least this likely, since a player has seen something in it.
constexpr float kPriorOfPlayed = 0.1F;
/// How many points a move's prior is worth, against its results so far.
constexpr double kExploration = 6;
/// A move that has not been tried is expected to be up to this many points worse than those that have.
constexpr double kDoubtOfUntried = 1;
/// A move that is this many points worse than the best has half its weight in the mean.
constexpr double kHalfWeightGap = 2;

}  // namespace

Search::Search(const Situation& root, const Impression& first, std::span<const Played> game,
               std::span<const double> stakes)
    : root_(&root), stakes_(stakes) {
    add_node(first, game);
}

void Search::run(std::span<Search* const> searches, std::uint64_t visits, Evaluator& evaluator) {
    for (;;) {
        stop_if_asked();
        std::vector<Search*> waiting;
        std::vector<Situation> leaves;
        for (Search* const search : searches) {
            const std::optional<Situation> leaf = search->question(visits);
            if (!leaf) continue;
            waiting.push_back(search);
            leaves.push_back(*leaf);
        }
        if (waiting.empty()) return;
        const std::vector<Impression> impressions = evaluator.evaluate(leaves);
        for (std::size_t i = 0; i < waiting.size(); ++i) waiting[i]->answer(impressions[i]);
    }
}

std::optional<Situation> Search::question(std::uint64_t wanted_visits) {
    std::optional<Situation> leaf;
    while (!leaf && visits() < wanted_visits) leaf = descend();
    return leaf;
}

/// Goes down to a move that has not been tried, and returns the situation after it. If the game has that move, the
/// visit is finished at once.
std::optional<Situation> Search::descend() {
    path_.clear();
    std::uint32_t index = 0;
    do {
        path_.emplace_back(index, next_edge(nodes_[index]));
        index = nodes_[index].edges[path_.back().second].child;
    } while (index != kUnvisited);

    const Node& last = nodes_[path_.back().first];
    const Move move{last.edges[path_.back().second].point, last.to_move};
    if (!last.game.empty() && last.game.front().move == move) {
        add_node(*last.game.front().after, last.game.subspan(1));
        return std::nullopt;
    }
    Situation situation = *root_;
    for (const auto& [node, edge] : path_) situation = situation.after(nodes_[node].edges[edge].point);
    return situation;
}

/// Adds the node at the end of the path, and brings those above it up to date.
void Search::add_node(const Impression& impression, std::span<const Played> game) {
    const Size size = root_->position.size;
    const double lead = stakes_.empty()
                            ? impression.blended_lead
                            : std::inner_product(stakes_.begin(), stakes_.end(), impression.ownership.begin(), 0.0);
    const Figures figures{impression.winrate, lead};
    Node node{path_.size() % 2 == 0 ? root_->to_move : opponent(root_->to_move), figures, figures};
    node.game = game;
    const auto consider = [&](Point point, float prior) {
        if (prior > 0 && !game.empty() && game.front().move == Move{point, node.to_move})
            prior = std::max(prior, kPriorOfPlayed);
        if (prior >= kLeastPrior) node.edges.push_back({point, prior});
    };
    for_each_point(size, [&](Point point) { consider(point, impression.policy[size.index_of(point)]); });
    consider(kPass, impression.policy.back());
    if (node.edges.empty()) node.edges.push_back({impression.likeliest_move(size), kLeastPrior});
    std::ranges::stable_sort(node.edges, std::greater{}, &Edge::prior);
    node.edges.resize(std::min(node.edges.size(), kMostEdges));

    if (!path_.empty())
        nodes_[path_.back().first].edges[path_.back().second].child = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back(std::move(node));
    sum_of_ownership_.resize(impression.ownership.size());
    std::ranges::transform(sum_of_ownership_, impression.ownership, sum_of_ownership_.begin(), std::plus{});
    for (std::size_t depth = path_.size(); depth > 0; --depth) update(nodes_[path_[depth - 1].first]);
}

/// The PUCT rule: the move with the best sum of its results and of a bonus that shrinks as it is visited.
std::size_t Search::next_edge(const Node& node) const {
    double tried = 0;
    for (const Edge& edge : node.edges) tried += edge.child == kUnvisited ? 0 : edge.prior;
    const double sign = sign_for(node.to_move);
    const double untried = (sign * node.mean.lead) - (kDoubtOfUntried * std::sqrt(tried));
    const double bonus = kExploration * std::sqrt(static_cast<double>(node.visits));
    const auto promise = [&](const Edge& edge) {
        if (edge.child == kUnvisited) return untried + (bonus * edge.prior);
        const Node& child = nodes_[edge.child];
        return (sign * child.mean.lead) + (bonus * edge.prior / (1 + child.visits));
    };
    return static_cast<std::size_t>(std::ranges::max_element(node.edges, {}, promise) - node.edges.begin());
}

/// A plain mean would be dragged down by the bad moves that were only tried, so those count for less.
void Search::update(Node& node) const {
    ++node.visits;
    const double best = nodes_[best_edge(node).child].mean.lead;
    Figures sum = node.own;
    double weights = 1;
    for (const Edge& edge : node.edges) {
        if (edge.child == kUnvisited) continue;
        const Node& child = nodes_[edge.child];
        const double gap = std::max(sign_for(node.to_move) * (best - child.mean.lead), 0.0) / kHalfWeightGap;
        const double weight = child.visits / (1 + (gap * gap));
        sum.winrate += weight * child.mean.winrate;
        sum.lead += weight * child.mean.lead;
        weights += weight;
    }
    node.mean = {sum.winrate / weights, sum.lead / weights};
}

/// By its results, of which those from few visits are trusted less.
bool Search::is_better(const Node& node, const Edge& one, const Edge& other) const {
    constexpr double kDoubtOfOneVisit = 2;  // in points
    if (one.child == kUnvisited || other.child == kUnvisited) return one.child != kUnvisited;
    const auto worth = [&](const Node& child) {
        return (sign_for(node.to_move) * child.mean.lead) -
               (kDoubtOfOneVisit / std::sqrt(static_cast<double>(child.visits)));
    };
    return worth(nodes_[one.child]) > worth(nodes_[other.child]);
}

const Search::Edge& Search::best_edge(const Node& node) const {
    return *std::ranges::min_element(node.edges,
                                     [&](const Edge& one, const Edge& other) { return is_better(node, one, other); });
}

Judgement Search::judgement() const {
    const Node& root = nodes_.front();
    Judgement judgement{root.mean.winrate, root.mean.lead, root.to_move};
    for (const Node* node = &root;;) {
        const Edge& edge = best_edge(*node);
        judgement.best_line.push_back(edge.point);
        if (edge.child == kUnvisited || edge.point == kPass) return judgement;
        node = &nodes_[edge.child];
    }
}

std::vector<float> Search::ownership() const {
    std::vector<float> mean = sum_of_ownership_;
    for (float& share : mean) share /= static_cast<float>(visits());
    return mean;
}

std::vector<Search::Choice> Search::choices() const {
    std::vector<Edge> edges = nodes_.front().edges;
    std::ranges::stable_sort(edges,
                             [&](const Edge& one, const Edge& other) { return is_better(nodes_.front(), one, other); });
    std::vector<Choice> choices;
    for (const Edge& edge : edges) {
        if (edge.child != kUnvisited)
            choices.push_back({edge.point, nodes_[edge.child].visits, nodes_[edge.child].mean.lead});
    }
    return choices;
}

}  // namespace sgftally::network
