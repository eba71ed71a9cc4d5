// The search behind the reader.
#pragma once

#include "tactics/candidates.hpp"

namespace sgftally {

/// Depth-first proof-number search on a board with undo: it always works on the line that needs the fewest further
/// proofs. Black attacks, and White defends. Its memory is in proportion to the positions that it is allowed.
///
/// A ko is read twice: first the attacker may retake it at once, as if it had threats, and then the defender. What
/// succeeds against the other side's threats works, and what needs one's own is a ko.
class ProofSearch {
public:
    Answer run(const Position& position, const Fight& fight, const Effort& effort);

private:
    static constexpr int kSolved = 1 << 28;

    /// What a position has besides its stones.
    struct Ply {
        Color mover = Color::none;
        Point last = kPass;
        PerColor<std::uint8_t> quiet_moves{};  ///< that each side has left
        std::uint8_t threats = 0;              ///< that the defender has left, as the master of the ko
        std::uint8_t extensions = 0;           ///< the quiet moves that the attacker may still get back
    };

    struct Node {
        std::uint64_t key = 0;
        std::uint64_t lasting_key = 0;  ///< leaves out the quiet moves, which do not matter to a result that is not cut
        Ply ply{};
        int to_win = 1;  ///< the proof number: how much is left to show that the side to move wins; 0 once it is shown
        int to_lose = 1;
        std::int32_t work = 0;
        std::uint32_t first_edge = 0;
        std::uint16_t edges = 0;
        Point best = kPass;  ///< the move that wins, or else the one that took most work to refute
        bool is_expanded = false;
        bool is_on_path = false;
        bool was_cut = false;  ///< the level has kept a move from the loser, here or further on

        [[nodiscard]] bool is_solved() const { return to_win == 0 || to_lose == 0; }
    };

    struct Edge {
        Point point;
        int handicap = 0;  ///< is added to its proof number, the more the less likely the move is
        std::uint32_t node = 0;
    };

    /// The move to work on next, and the proof number from which another would be better.
    struct Choice {
        Edge edge{};
        int rival = kSolved;
    };

    Answer read_kos(const Ply& start, const Effort& effort);
    std::optional<bool> deepen(Ply start, const Effort& effort, Answer& answer);
    void search(std::uint32_t index, int most_to_win, int most_to_lose, int depth);
    Choice update(Node& node, int depth);
    void expand(std::uint32_t index, int depth);
    bool add_edge(std::uint32_t index, Point point, int depth);
    void extend(const Ply& ply, Ply& next) const;
    bool play(Move move, Ply& next);
    std::uint32_t node_for(const Ply& ply);
    std::uint32_t& entry_for(std::uint64_t key) { return table_[static_cast<std::size_t>(key & (table_.size() - 1))]; }
    std::span<Edge> edges_of(const Node& node) { return std::span(edges_).subspan(node.first_edge, node.edges); }

    Board board_;
    Candidates candidates_;
    bool has_met_ko_ = false;

    // One run, with one master of the ko.
    Color master_ = Color::none;
    std::int64_t left_ = 0;  ///< in visits of a node
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::vector<std::uint32_t> table_;  ///< places in `nodes_`, by key; an entry counts only if that node has the key
};

}  // namespace sgftally
