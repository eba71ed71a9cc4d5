// Depth-first proof-number search, after Ayumu Nagai's df-pn (2002).
#pragma once

#include "tactics/move_generator.hpp"

namespace sgftally {

/// Decides whether the attacker wins a fight. It knows no Go but the rule of ko; the moves come from a generator.
///
/// Each position has two numbers, both for the side to move. The proof number estimates how many positions are left
/// to examine to show that it wins, and the disproof number to show that it loses. A position's proof number is the
/// least disproof number among its children, since one good move is enough; its disproof number is the sum of their
/// proof numbers, since every move must fail. The search always goes down the move with the least work left, and stays
/// below it until another has less.
///
/// Its memory is in proportion to the positions that it is allowed, and is kept from one search to the next.
class ProofSearch {
public:
    struct Question {
        Color mover = kAttacker;
        Point last_move = kPass;  ///< matters only if it has taken a ko
        /// The side that may retake a ko at once, as if it had threats elsewhere.
        Color ko_master = kAttacker;
    };

    struct Result {
        std::optional<bool> attacker_wins{};  ///< by the highest level that could be finished
        Point best = kPass;                   ///< the first move that wins, or else the one that is hardest to refute
        std::vector<Point> tries{};           ///< all first moves, the likeliest first
        bool has_met_ko = false;              ///< so the other ko master might change the result
        int level = 0;                        ///< the last that was finished
        bool is_limited = false;              ///< that level kept a move from the loser
        std::int64_t positions = 0;           ///< tried in the levels that were finished
    };

    /// `moves` must have begun on this board, which is as it was afterwards.
    Result run(Board& board, MoveGenerator& moves, const Question& question, const Effort& effort);

private:
    static constexpr int kInfinite = 1 << 28;

    /// What a position has besides its stones.
    struct Ply {
        Color mover = Color::none;
        Point last_move = kPass;
        PerColor<std::uint8_t> quiet_moves{};  ///< that each side has left
        std::uint8_t ko_threats = 0;           ///< that the defender has left, if it is the ko master
        std::uint8_t free_answers = 0;         ///< forcing moves that the attacker may still answer at no cost

        /// The same allowances, for the other side's turn.
        [[nodiscard]] Ply after(Point move) const {
            return {opponent(mover), move, quiet_moves, ko_threats, free_answers};
        }
    };

    struct Node {
        std::uint64_t key = 0;
        /// Leaves out the quiet moves. A result that no level has limited is filed under this, to serve at all levels.
        std::uint64_t key_for_all_levels = 0;
        Ply ply{};
        int proof = 1;
        int disproof = 1;
        std::int32_t work = 0;  ///< spent on it so far
        std::uint32_t first_edge = 0;
        std::uint16_t edges = 0;
        Point best = kPass;  ///< once it is solved: the move that wins, or else the one that took most work to refute
        bool is_expanded = false;
        bool is_on_path = false;
        bool is_limited = false;  ///< the level has kept a move from the loser, here or further on

        [[nodiscard]] bool is_won() const { return proof == 0; }
        [[nodiscard]] bool is_lost() const { return disproof == 0; }
        [[nodiscard]] bool is_solved() const { return is_won() || is_lost(); }
        void set_winner(Color winner);
    };

    struct Edge {
        Point point;
        int rank = 0;
        int penalty = 0;  ///< is added to the move's proof number: 0 for the likeliest move, and more for the others
        std::uint32_t node = 0;
    };

    /// The move to work on next, and the proof number of the second best.
    struct Choice {
        Edge edge{};
        int second_best = kInfinite;
    };

    void search(std::uint32_t index, int proof_limit, int disproof_limit, int depth);
    Choice update(Node& node, int depth);
    void record_loss(Node& node);
    void expand(std::uint32_t index, int depth);
    std::optional<Edge> edge_for(std::uint32_t index, Point point, bool drops_futile_moves);
    std::optional<Edge> edge_for_played(std::uint32_t index, Ply next, bool drops_futile_moves);
    void grant_free_answer(Point attackers_move, Ply& next) const;
    bool play(Move move, Ply& next);
    [[nodiscard]] bool has_taken_ko(Point move) const { return move != kPass && board_->has_taken_ko(move); }
    std::uint32_t node_for(const Ply& ply);
    std::uint32_t& entry_for(std::uint64_t key) { return table_[static_cast<std::size_t>(key & (table_.size() - 1))]; }
    std::span<Edge> edges_of(const Node& node) { return std::span(edges_).subspan(node.first_edge, node.edges); }

    Board* board_ = nullptr;
    MoveGenerator* moves_ = nullptr;
    Color ko_master_ = Color::none;
    bool has_met_ko_ = false;
    std::int64_t work_left_ = 0;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::vector<std::uint32_t> table_;  ///< places in `nodes_`, by key; an entry counts only if that node has the key
};

}  // namespace sgftally
