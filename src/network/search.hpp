// A small best-first search over the network's impressions, for the move that gains the most points.
#pragma once

#include "network/evaluator.hpp"

namespace sgftally::network {

/// A move of the game, and what the network makes of the position after it.
struct Played {
    Move move;  ///< of no colour if the game goes on in some other way
    const Impression* after = nullptr;
};

/// What a search says of its position, from Black's side.
struct Judgement {
    double winrate = 0;  ///< from 0 to 1
    double lead = 0;
    Color to_move = Color::none;
    std::vector<Point> best_line{};
};

class Search {
public:
    /// `game` is how the game went on from here. Those moves are always considered, and cost no evaluation. The
    /// situation and the game must outlive the search.
    ///
    /// With `stakes`, the two sides play for some points alone, and each lead is the sum of their ownership. It has
    /// what each point is worth, in reading order, and must outlive the search too.
    Search(const Situation& root, const Impression& first, std::span<const Played> game = {},
           std::span<const double> stakes = {});

    /// Brings each search up to so many visits. Several at once are faster, and each gives what it would alone.
    static void run(std::span<Search* const> searches, std::uint64_t visits, Evaluator& evaluator);

    /// The situation that the next visit must have evaluated; or nothing, once there are so many visits.
    std::optional<Situation> question(std::uint64_t wanted_visits);
    /// Finishes that visit.
    void answer(const Impression& impression) { add_node(impression, {}); }

    [[nodiscard]] std::uint64_t visits() const { return nodes_.size(); }
    [[nodiscard]] Judgement judgement() const;

    /// A first move that has been looked at.
    struct Choice {
        Point point;
        std::uint32_t visits = 0;
        double lead = 0;  ///< Black's
    };

    /// The best first.
    [[nodiscard]] std::vector<Choice> choices() const;
    /// The mean over all visits, as in an `Impression`.
    [[nodiscard]] std::vector<float> ownership() const;

private:
    static constexpr std::uint32_t kUnvisited = 0;

    struct Edge {
        Point point;
        float prior = 0;
        std::uint32_t child = kUnvisited;
    };

    struct Figures {
        double winrate = 0;
        double lead = 0;
    };

    struct Node {
        Color to_move = Color::none;
        Figures own{};   ///< the network's impression
        Figures mean{};  ///< that, and what the search has found below
        std::uint32_t visits = 1;
        std::vector<Edge> edges{};       ///< the likeliest first
        std::span<const Played> game{};  ///< how the game went on, if it came here
    };

    std::optional<Situation> descend();
    void add_node(const Impression& impression, std::span<const Played> game);
    [[nodiscard]] std::size_t next_edge(const Node& node) const;
    [[nodiscard]] const Edge& best_edge(const Node& node) const;
    [[nodiscard]] bool is_better(const Node& node, const Edge& one, const Edge& other) const;
    void update(Node& node) const;

    const Situation* root_;
    std::span<const double> stakes_;
    std::vector<Node> nodes_;
    std::vector<float> sum_of_ownership_;
    std::vector<std::pair<std::uint32_t, std::size_t>> path_;  ///< of the visit under way: each node, and its edge
};

/// +1 for Black and -1 for White. It turns a figure from Black's side into one from that colour's, and back.
constexpr double sign_for(Color color) { return color == Color::black ? 1 : -1; }

}  // namespace sgftally::network
