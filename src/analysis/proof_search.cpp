#include "analysis/proof_search.hpp"

#include <utility>

namespace sgftally {
namespace {

/// Enough for a ladder across the largest board. It bounds the recursion.
constexpr int kDeepest = 240;
/// What the first visit of a position costs, in later ones.
constexpr std::int64_t kVisitsToExpand = 8;
/// The node to which every move leads that decides the fight.
constexpr std::uint32_t kLost = 0;

}  // namespace

Answer ProofSearch::run(const Position& position, const Fight& fight, const Effort& effort, std::int64_t& budget) {
    table_.resize(std::size_t{1} << 16U);
    board_.load(position);
    candidates_.begin(board_, fight);
    if (candidates_.has_escaped()) return {fight.first == kAttacker ? Verdict::fails : Verdict::works};
    const bool may_need_no_move =
        fight.first == kDefender && fight.kind != Fight::Kind::siege && !board_.chain_at(fight.target).in_atari();
    if (may_need_no_move) {
        board_.try_move({kPass, kDefender});
        const Verdict attack = read_kos({kAttacker}, effort, budget).verdict;
        board_.undo();
        if (attack == Verdict::fails) return {Verdict::works};
    }
    return read_kos({fight.first, position.ko_stone}, effort, budget);
}

Answer ProofSearch::read_kos(const Ply& start, const Effort& effort, std::int64_t& budget) {
    const bool attacks = start.mover == kAttacker;
    has_met_ko_ = false;
    master_ = kDefender;
    Answer answer;
    const std::optional<bool> takes = deepen(start, effort, budget, answer);
    if (!takes) return {};
    answer.verdict = *takes == attacks ? Verdict::works : Verdict::fails;
    if (*takes || !has_met_ko_) return answer;

    master_ = kAttacker;
    Answer by_ko;
    const std::optional<bool> takes_by_ko = deepen(start, effort, budget, by_ko);
    if (!takes_by_ko) return {};
    if (*takes_by_ko) answer.verdict = Verdict::ko;
    if (*takes_by_ko == attacks) answer.point = by_ko.point;
    return answer;
}

/// Whether the attacker succeeds, by the highest level that could be finished.
std::optional<bool> ProofSearch::deepen(Ply start, const Effort& effort, std::int64_t& budget, Answer& answer) {
    nodes_.assign(1, {.to_win = kSolved, .to_lose = 0});
    edges_.clear();
    start.threats = start.extensions = 2;
    std::int64_t positions = std::min(effort.positions, budget);
    std::optional<bool> takes;
    for (int level = 0; level <= effort.most_level; ++level) {
        start.quiet_moves = candidates_.quiet_moves_at(level);
        const auto root = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push_back({.ply = start});
        left_ = kVisitsToExpand * positions;
        search(root, kSolved, kSolved, 0);
        const std::int64_t used = positions - (std::max<std::int64_t>(left_, 0) / kVisitsToExpand);
        budget -= used;
        positions = std::min(positions - used, level < effort.least_level ? positions : effort.further_positions);
        const Node& node = nodes_[root];
        if (!node.is_solved()) break;
        // A higher level can change nothing if the loser was refused no move.
        if (level >= effort.least_level || !node.was_cut) takes = (node.to_win == 0) == (start.mover == kAttacker);
        answer = {.point = node.best};
        std::ranges::stable_sort(edges_of(node), {}, &Edge::handicap);
        for (const Edge& edge : edges_of(node)) answer.tries.push_back(edge.point);
        if (!node.was_cut) break;
    }
    return takes;
}

/// Works on a node until it is solved, or one of its numbers has reached its limit.
// NOLINTNEXTLINE(misc-no-recursion): kDeepest bounds it
void ProofSearch::search(std::uint32_t index, int most_to_win, int most_to_lose, int depth) {
    left_ -= nodes_[index].is_expanded ? 1 : kVisitsToExpand;
    const std::int64_t left_before = left_;
    if (!nodes_[index].is_expanded) expand(index, depth);
    if (nodes_[index].is_solved()) return;
    nodes_[index].is_on_path = true;
    for (;;) {
        Node& node = nodes_[index];
        const auto [edge, rival] = update(node, depth);
        if (node.to_win >= most_to_win || node.to_lose >= most_to_lose || left_ <= 0) break;
        // A quarter more than the rival, so that two moves do not take turns at every step.
        const int limit = std::min(most_to_win, rival + 1 + (rival / 4)) - edge.handicap;
        board_.try_move({edge.point, node.ply.mover}, false);
        search(edge.node, most_to_lose - node.to_lose + nodes_[edge.node].to_win, limit, depth + 1);
        board_.undo();
    }
    nodes_[index].is_on_path = false;
    nodes_[index].work += static_cast<std::int32_t>(left_before - left_);
}

/// Works a node's numbers out from those of its children.
ProofSearch::Choice ProofSearch::update(Node& node, int depth) {
    Choice choice;
    node.to_win = kSolved;
    node.to_lose = 0;
    for (const Edge& edge : edges_of(node)) {
        const Node& child = nodes_[edge.node];
        const bool goes_nowhere = child.is_on_path || depth >= kDeepest;  // and so takes nothing
        if (goes_nowhere ? node.ply.mover == kDefender : child.to_lose == 0) {
            node.to_win = 0;
            node.to_lose = kSolved;
            node.best = edge.point;
            node.was_cut = child.was_cut;
            return choice;
        }
        if (goes_nowhere || child.to_win == 0) continue;
        const int to_win = std::min(child.to_lose + edge.handicap, kSolved - 1);
        node.to_lose = std::min(node.to_lose + child.to_win, kSolved - 1);
        choice.rival = std::min(choice.rival, std::max(node.to_win, to_win));
        if (to_win < node.to_win) choice.edge = edge;
        node.to_win = std::min(node.to_win, to_win);
    }
    if (node.to_lose > 0) return choice;
    for (int most_work = -1; const Edge& edge : edges_of(node)) {
        const Node& child = nodes_[edge.node];
        node.was_cut = node.was_cut || child.was_cut;
        if (edge.point == kPass || child.work <= most_work) continue;
        most_work = child.work;
        node.best = edge.point;
    }
    return choice;
}

void ProofSearch::expand(std::uint32_t index, int depth) {
    nodes_[index].is_expanded = true;
    const Ply ply = nodes_[index].ply;
    if (const std::optional<Color> winner = candidates_.find(ply.mover)) {
        nodes_[index].to_win = winner == ply.mover ? 0 : kSolved;
        nodes_[index].to_lose = winner == ply.mover ? kSolved : 0;
        return;
    }
    const auto first = static_cast<std::uint32_t>(edges_.size());
    for (const Point point : candidates_.points()) {
        if (add_edge(index, point) && edges_.back().node == kLost && depth > 0) break;
    }
    // The attacker passes only to wait for a ko.
    const bool is_ko = ply.last != kPass && board_.has_taken_ko(ply.last);
    if (ply.mover == kAttacker ? is_ko : candidates_.may_pass()) {
        const Ply next{opponent(ply.mover), kPass, ply.quiet_moves, ply.threats, ply.extensions};
        edges_.push_back({kPass, ply.mover == kAttacker ? -50 : -5, node_for(next)});
    }
    Node& node = nodes_[index];
    node.first_edge = first;
    node.edges = static_cast<std::uint16_t>(edges_.size() - first);
    // So far each edge holds its move's rank.
    constexpr int kRanksAStep = 20;
    int top = INT16_MIN;
    for (const Edge& edge : edges_of(node)) top = std::max(top, edge.handicap);
    for (Edge& edge : edges_of(node)) edge.handicap = (top - edge.handicap + kRanksAStep - 1) / kRanksAStep;
}

/// Returns false if the move is illegal, or not to be tried at this level.
bool ProofSearch::add_edge(std::uint32_t index, Point point) {
    const Ply ply = nodes_[index].ply;
    Ply next{opponent(ply.mover), point, ply.quiet_moves, ply.threats, ply.extensions};
    if (!play({point, ply.mover}, next)) return false;
    const std::optional<Try> move = candidates_.judge(point);
    const bool is_allowed = move && move->quiet_moves_needed <= ply.quiet_moves[ply.mover];
    if (move && !is_allowed) nodes_[index].was_cut = true;
    if (is_allowed) {
        if (move->quiet_moves_needed > 0) --next.quiet_moves[ply.mover];
        if (move->delays && next.extensions > 0) {
            --next.extensions;
            ++next.quiet_moves[kAttacker];
        }
        edges_.push_back({point, move->rank, move->decides ? kLost : node_for(next)});
    }
    board_.undo();
    return is_allowed;
}

/// Returns false if the move is illegal. The master of the ko pays a threat to retake it.
bool ProofSearch::play(Move move, Ply& next) {
    if (board_.try_move(move)) return true;
    if (!board_.try_move(move, false)) return false;
    has_met_ko_ = true;
    if (move.color != master_ || next.threats == 0) {
        board_.undo();
        return false;
    }
    --next.threats;
    return true;
}

/// The node of the board as it stands, which is made if it is new.
std::uint32_t ProofSearch::node_for(const Ply& ply) {
    const Point ko = ply.last != kPass && board_.has_taken_ko(ply.last) ? ply.last : kPass;
    std::uint64_t bits = 0;
    for (const std::uint8_t part : {ko.row, ko.col, static_cast<std::uint8_t>(ply.mover), ply.threats, ply.extensions,
                                    ply.quiet_moves[kAttacker], ply.quiet_moves[kDefender]})
        bits = bits << 8U | part;
    const std::uint64_t key = board_.hash() ^ mixed(bits);
    std::uint32_t& index = table_[static_cast<std::size_t>(key & (table_.size() - 1))];
    if (index < nodes_.size() && nodes_[index].key == key) return index;
    index = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({key, ply});
    return index;
}

}  // namespace sgftally
