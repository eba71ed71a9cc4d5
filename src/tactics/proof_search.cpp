#include "tactics/proof_search.hpp"

namespace sgftally {
namespace {

struct SearchSettings {
    /// Bounds the recursion, and is enough for a ladder across the largest board.
    int deepest = 240;
    /// Nearly all readings have far fewer positions, so that few keys share an entry.
    std::size_t table_entries = std::size_t{1} << 16U;
    /// Work is counted in visits of a known position. To generate the moves of a new one takes about this many.
    std::int64_t work_per_position = 8;
    /// Without a limit, a defender who is the ko master could put off any capture for ever.
    std::uint8_t ko_threats = 2;
    /// Without these, a few useless ataris would use up the attacker's quiet moves and so hide the capture.
    std::uint8_t free_answers = 2;
    /// A move's proof number starts one higher for each step of this size, or part of one, by which its rank is below
    /// the best move's.
    int rank_per_proof = 20;
    /// The defender's pass ranks just below a move that does nothing. The attacker's only waits for a ko, and comes
    /// last.
    int rank_of_defenders_pass = -5;
    int rank_of_attackers_pass = -50;
    /// A move is searched until its proof number passes the second best by one part in this many, so that two moves
    /// do not take turns at every step. This is the 1 + epsilon trick of Pawlewicz and Lew.
    int inverse_epsilon = 4;
};

constexpr SearchSettings kSearch;

// Two nodes that are lost for the side to move stand for all positions that need no search.
constexpr std::uint32_t kDecided = 0;     ///< after a move that wins at once
constexpr std::uint32_t kOutOfReach = 1;  ///< the attacker has too few quiet moves left to take the target

}  // namespace

void ProofSearch::Node::set_winner(Color winner) {
    proof = winner == ply.mover ? 0 : kInfinite;
    disproof = winner == ply.mover ? kInfinite : 0;
}

ProofSearch::Result ProofSearch::run(Board& board, MoveGenerator& moves, const Question& question,
                                     const Effort& effort) {
    board_ = &board;
    moves_ = &moves;
    ko_master_ = question.ko_master;
    has_met_ko_ = false;
    table_.resize(kSearch.table_entries);
    nodes_.assign(2, {.proof = kInfinite, .disproof = 0});
    nodes_[kOutOfReach].is_limited = true;
    edges_.clear();

    Result result;
    std::int64_t positions = effort.positions;
    for (int level = 0; level <= effort.most_level; ++level) {
        Ply start{question.mover, question.last_move, {}, kSearch.ko_threats, kSearch.free_answers};
        for (const Color color : kColors)
            start.quiet_moves[color] = static_cast<std::uint8_t>(moves.quiet_moves_at(level)[color]);
        const auto index = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push_back({.ply = start});
        work_left_ = kSearch.work_per_position * positions;
        search(index, kInfinite, kInfinite, 0);
        const Node& root = nodes_[index];
        if (!root.is_solved()) break;

        const std::int64_t positions_left = std::max<std::int64_t>(work_left_, 0) / kSearch.work_per_position;
        result.positions += positions - positions_left;
        result.level = level;
        result.is_limited = root.is_limited;
        if (level >= effort.least_level || !root.is_limited)
            result.attacker_wins = root.is_won() == (question.mover == kAttacker);
        result.best = root.best;
        result.tries.clear();
        std::ranges::stable_sort(edges_of(root), {}, &Edge::penalty);
        for (const Edge& edge : edges_of(root)) result.tries.push_back(edge.point);
        if (!root.is_limited) break;  // the loser was refused no move, so a higher level can change nothing

        positions =
            level < effort.least_level ? positions_left : std::min(positions_left, effort.positions_above_least);
    }
    result.has_met_ko = has_met_ko_;
    return result;
}

/// Works on a node until it is solved, one of its numbers has reached its limit, or the work allowed is spent.
// NOLINTNEXTLINE(misc-no-recursion): `deepest` bounds it
void ProofSearch::search(std::uint32_t index, int proof_limit, int disproof_limit, int depth) {
    work_left_ -= nodes_[index].is_expanded ? 1 : kSearch.work_per_position;
    const std::int64_t work_before = work_left_;
    if (!nodes_[index].is_expanded) expand(index, depth);
    if (nodes_[index].is_solved()) return;

    nodes_[index].is_on_path = true;
    for (;;) {
        Node& node = nodes_[index];  // the search below adds nodes, which moves them
        const auto [edge, second_best] = update(node, depth);
        if (node.proof >= proof_limit || node.disproof >= disproof_limit || work_left_ <= 0) break;
        // The child's numbers are from the other side, so the limits change places.
        const int switch_at = second_best + 1 + (second_best / kSearch.inverse_epsilon);
        const int child_disproof_limit = std::min(proof_limit, switch_at) - edge.penalty;
        const int child_proof_limit = disproof_limit - node.disproof + nodes_[edge.node].proof;
        board_->try_move({edge.point, node.ply.mover}, false);
        search(edge.node, child_proof_limit, child_disproof_limit, depth + 1);
        board_->undo();
    }
    Node& node = nodes_[index];
    node.is_on_path = false;
    node.work += static_cast<std::int32_t>(work_before - work_left_);
    if (node.is_solved() && !node.is_limited) {
        node.key = node.key_for_all_levels;
        entry_for(node.key) = index;
    }
}

/// Works a node's numbers out from those of its children.
ProofSearch::Choice ProofSearch::update(Node& node, int depth) {
    Choice choice;
    node.proof = kInfinite;
    node.disproof = 0;
    for (const Edge& edge : edges_of(node)) {
        const Node& child = nodes_[edge.node];
        // Play that goes round in a circle, or on for ever, takes nothing. So it is a win for the defender.
        const bool is_endless = child.is_on_path || depth >= kSearch.deepest;
        if (is_endless ? node.ply.mover == kDefender : child.is_lost()) {
            node.set_winner(node.ply.mover);
            node.best = edge.point;
            node.is_limited = child.is_limited;
            return choice;
        }
        if (is_endless || child.is_won()) continue;
        const int proof = std::min(child.disproof + edge.penalty, kInfinite - 1);
        node.disproof = std::min(node.disproof + child.proof, kInfinite - 1);
        choice.second_best = std::min(choice.second_best, std::max(node.proof, proof));
        if (proof < node.proof) {
            choice.edge = edge;
            node.proof = proof;
        }
    }
    if (node.is_lost()) record_loss(node);
    return choice;
}

/// Notes whether the loss rests on the level's limit, and which move held out longest.
void ProofSearch::record_loss(Node& node) {
    int most_work = -1;
    for (const Edge& edge : edges_of(node)) {
        const Node& child = nodes_[edge.node];
        if (child.is_limited) node.is_limited = true;
        if (edge.point == kPass || child.work <= most_work) continue;
        most_work = child.work;
        node.best = edge.point;
    }
}

/// Gives a node its edges, or solves it if the winner is plain. The root keeps moves that are of no use to the search,
/// because a problem needs all its first moves.
void ProofSearch::expand(std::uint32_t index, int depth) {
    const bool is_root = depth == 0;
    const Ply ply = nodes_[index].ply;
    nodes_[index].is_expanded = true;
    const Candidates candidates = moves_->generate(ply.mover, ply.quiet_moves[ply.mover]);
    if (candidates.winner) return nodes_[index].set_winner(*candidates.winner);
    nodes_[index].is_limited = candidates.is_incomplete;

    const auto first_edge = static_cast<std::uint32_t>(edges_.size());
    for (const Point point : candidates.points) {
        const std::optional<Edge> edge = edge_for(index, point, candidates.must_leave_atari && !is_root);
        if (!edge) continue;
        edges_.push_back(*edge);
        if (!is_root && (edge->node == kDecided || edge->node == kOutOfReach)) break;
    }
    if (ply.mover == kAttacker ? has_taken_ko(ply.last_move) : candidates.defender_may_pass) {
        const int rank = ply.mover == kAttacker ? kSearch.rank_of_attackers_pass : kSearch.rank_of_defenders_pass;
        edges_.push_back({.point = kPass, .rank = rank, .node = node_for(ply.after(kPass))});
    }

    Node& node = nodes_[index];
    node.first_edge = first_edge;
    node.edges = static_cast<std::uint16_t>(edges_.size() - first_edge);
    if (node.edges == 0) return;
    const int best_rank = std::ranges::max(edges_of(node), {}, &Edge::rank).rank;
    for (Edge& edge : edges_of(node))
        edge.penalty = (best_rank - edge.rank + kSearch.rank_per_proof - 1) / kSearch.rank_per_proof;
}

/// Nothing if the move is illegal, or not to be tried.
std::optional<ProofSearch::Edge> ProofSearch::edge_for(std::uint32_t index, Point point, bool drops_futile_moves) {
    const Ply ply = nodes_[index].ply;
    Ply next = ply.after(point);
    if (!play({point, ply.mover}, next)) return std::nullopt;
    const std::optional<Edge> edge = edge_for_played(index, next, drops_futile_moves);
    board_->undo();
    return edge;
}

/// The same, while the move stands on the board.
std::optional<ProofSearch::Edge> ProofSearch::edge_for_played(std::uint32_t index, Ply next, bool drops_futile_moves) {
    const Ply ply = nodes_[index].ply;
    const Point point = next.last_move;
    const std::optional<MoveRating> rating = moves_->rate(point);
    if (!rating) return std::nullopt;
    if (rating->quiet_moves_needed > ply.quiet_moves[ply.mover]) {
        nodes_[index].is_limited = true;
        return std::nullopt;
    }
    const bool stays_in_atari = rating->quiet_moves_to_capture < 0;
    if (drops_futile_moves && stays_in_atari) return std::nullopt;
    if (rating->wins_at_once && ply.mover == kAttacker && has_taken_ko(point)) {
        // The target was a single stone, and comes back if the defender has a threat.
        has_met_ko_ = true;
        if (ko_master_ == kDefender && ply.ko_threats > 0) return std::nullopt;
    }

    Edge edge{.point = point, .rank = rating->rank, .node = kDecided};
    if (rating->wins_at_once) return edge;
    if (rating->quiet_moves_needed > 0) --next.quiet_moves[ply.mover];
    if (rating->is_forcing) grant_free_answer(ply.last_move, next);
    edge.node = rating->quiet_moves_to_capture > next.quiet_moves[kAttacker] ? kOutOfReach : node_for(next);
    return edge;
}

/// Gives the attacker a quiet move with which to answer a forcing move. A whole ladder against the chain that it has
/// just played on counts as one, however long it is.
void ProofSearch::grant_free_answer(Point attackers_move, Ply& next) const {
    const Chain* const chased = attackers_move == kPass ? nullptr : &board_->chain_at(attackers_move);
    const bool ladder_goes_on = chased != nullptr && chased->in_atari() && chased->stones() > 1;
    if (!ladder_goes_on) {
        if (next.free_answers == 0) return;
        --next.free_answers;
    }
    ++next.quiet_moves[kAttacker];
}

/// Returns false if the move is illegal. The ko master may retake a ko at once. The defender pays a threat for that;
/// the attacker need not, since it gains nothing by going round in circles.
bool ProofSearch::play(Move move, Ply& next) {
    if (board_->try_move(move)) return true;
    if (!board_->try_move(move, false)) return false;
    has_met_ko_ = true;
    if (move.color != ko_master_ || next.ko_threats == 0) {
        board_->undo();
        return false;
    }
    if (ko_master_ == kDefender) --next.ko_threats;
    return true;
}

/// The node of the board as it stands, which is made if it is new.
std::uint32_t ProofSearch::node_for(const Ply& ply) {
    const Point ko = has_taken_ko(ply.last_move) ? ply.last_move : kPass;
    std::uint64_t state = 0;
    const auto key_with = [&](std::initializer_list<std::uint8_t> more) {
        for (const std::uint8_t byte : more) state = state << 8U | byte;
        return board_->hash() ^ mixed(state);
    };
    const std::uint64_t key_for_all_levels =
        key_with({ko.row, ko.col, static_cast<std::uint8_t>(ply.mover), ply.ko_threats});
    constexpr std::uint8_t kOfOneLevel = 1;  // keeps the two kinds of key apart when the other bytes are 0
    const std::uint64_t key =
        key_with({kOfOneLevel, ply.free_answers, ply.quiet_moves[kAttacker], ply.quiet_moves[kDefender]});
    for (const std::uint64_t wanted : {key_for_all_levels, key}) {
        const std::uint32_t index = entry_for(wanted);
        if (index < nodes_.size() && nodes_[index].key == wanted) return index;
    }
    const auto index = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({key, key_for_all_levels, ply});
    entry_for(key) = index;
    return index;
}

}  // namespace sgftally
