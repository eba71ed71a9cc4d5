#include "tactics/proof_search.hpp"

#include <utility>

namespace sgftally {
namespace {

/// Enough for a ladder across the largest board. It bounds the recursion.
constexpr int kDeepest = 240;
/// What the first visit of a position costs, in later ones.
constexpr std::int64_t kVisitsToExpand = 8;
/// The node to which every move leads that decides the fight.
constexpr std::uint32_t kLost = 0;
/// The same for a move after which the attacker has too few quiet moves left.
constexpr std::uint32_t kOutOfReach = 1;

}  // namespace

Answer ProofSearch::run(const Position& position, const Fight& fight, const Effort& effort) {
    table_.resize(std::size_t{1} << 16U);
    board_.load(position);
    candidates_.begin(board_, fight);
    if (candidates_.has_escaped()) return {fight.first == kAttacker ? Verdict::fails : Verdict::works};
    if (fight.first == kDefender && fight.kind != Fight::Kind::siege && !candidates_.must_answer()) {
        board_.try_move({kPass, kDefender});
        const Verdict attack = read_kos({kAttacker}, effort).verdict;
        board_.undo();
        if (attack == Verdict::fails) return {Verdict::works};
    }
    return read_kos({fight.first, position.ko_stone}, effort);
}

Answer ProofSearch::read_kos(const Ply& start, const Effort& effort) {
    const bool attacks = start.mover == kAttacker;
    has_met_ko_ = false;
    master_ = kAttacker;
    Answer answer;
    const std::optional<bool> takes = deepen(start, effort, answer);
    if (!takes) return {};
    answer.verdict = *takes == attacks ? Verdict::works : Verdict::fails;
    if (!*takes || !has_met_ko_) return answer;

    master_ = kDefender;
    Answer without_ko;
    const std::optional<bool> takes_anyway = deepen(start, effort, without_ko);
    if (!takes_anyway) {
        // A stone that can be taken at once in a ko is a ko, even if a way round the ko cannot be ruled out.
        const bool is_ko_now = attacks && candidates_.is_target_in_atari();
        return is_ko_now ? Answer{Verdict::ko, answer.point, answer.tries} : Answer{};
    }
    if (!*takes_anyway) answer.verdict = Verdict::ko;
    if (*takes_anyway == attacks) answer.point = without_ko.point;
    return answer;
}

/// Whether the attacker succeeds, by the highest level that could be finished.
std::optional<bool> ProofSearch::deepen(Ply start, const Effort& effort, Answer& answer) {
    nodes_.assign(2, {.to_win = kSolved, .to_lose = 0});
    nodes_[kOutOfReach].was_cut = true;
    edges_.clear();
    start.threats = start.extensions = 2;
    std::int64_t positions = effort.positions;
    std::optional<bool> takes;
    for (int level = 0; level <= effort.most_level; ++level) {
        start.quiet_moves = candidates_.quiet_moves_at(level);
        const auto root = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push_back({.ply = start});
        left_ = kVisitsToExpand * positions;
        search(root, kSolved, kSolved, 0);
        const std::int64_t used = positions - (std::max<std::int64_t>(left_, 0) / kVisitsToExpand);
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
    Node& node = nodes_[index];
    node.is_on_path = false;
    node.work += static_cast<std::int32_t>(left_before - left_);
    if (!node.is_solved() || node.was_cut) return;
    node.key = node.lasting_key;
    entry_for(node.key) = index;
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
    if (const std::optional<Color> winner = candidates_.find(ply.mover, ply.quiet_moves[ply.mover])) {
        nodes_[index].to_win = winner == ply.mover ? 0 : kSolved;
        nodes_[index].to_lose = winner == ply.mover ? kSolved : 0;
        return;
    }
    nodes_[index].was_cut = candidates_.has_left_out();
    const auto first = static_cast<std::uint32_t>(edges_.size());
    for (const Point point : candidates_.points()) {
        if (add_edge(index, point, depth) && edges_.back().node <= kOutOfReach && depth > 0) break;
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
bool ProofSearch::add_edge(std::uint32_t index, Point point, int depth) {
    const Ply ply = nodes_[index].ply;
    Ply next{opponent(ply.mover), point, ply.quiet_moves, ply.threats, ply.extensions};
    if (!play({point, ply.mover}, next)) return false;
    const std::optional<Try> move = candidates_.judge(point);
    bool is_allowed = move && move->quiet_moves_needed <= ply.quiet_moves[ply.mover];
    if (move && !is_allowed) nodes_[index].was_cut = true;
    // To stay in atari is futile, but as a first move it is kept, so that a problem's line can show why.
    if (is_allowed && depth > 0 && move->attack_needs < 0 && candidates_.must_answer()) is_allowed = false;
    if (is_allowed && move->decides && ply.mover == kAttacker && board_.has_taken_ko(point)) {
        // The target is a single stone, and comes back if the defender has a threat.
        has_met_ko_ = true;
        is_allowed = master_ == kAttacker || ply.threats == 0;
    }
    if (is_allowed) {
        if (move->quiet_moves_needed > 0) --next.quiet_moves[ply.mover];
        if (move->delays) extend(ply, next);
        const bool is_out_of_reach = move->attack_needs > next.quiet_moves[kAttacker];
        edges_.push_back({point, move->rank, move->decides ? kLost : (is_out_of_reach ? kOutOfReach : node_for(next))});
    }
    board_.undo();
    return is_allowed;
}

/// Gives the attacker a quiet move for a forcing move. A whole ladder counts as one, however long it is.
void ProofSearch::extend(const Ply& ply, Ply& next) const {
    const bool goes_on_chasing =
        ply.last != kPass && board_.chain_at(ply.last).in_atari() && board_.chain_at(ply.last).stones() > 1;
    if (!goes_on_chasing && ply.extensions == 0) return;
    if (!goes_on_chasing) --next.extensions;
    ++next.quiet_moves[kAttacker];
}

/// Returns false if the move is illegal. The master of the ko may retake it at once. The defender pays a threat for
/// that, or it could put off any capture for ever; the attacker gains nothing by going round in circles.
bool ProofSearch::play(Move move, Ply& next) {
    if (board_.try_move(move)) return true;
    if (!board_.try_move(move, false)) return false;
    has_met_ko_ = true;
    if (move.color != master_ || next.threats == 0) {
        board_.undo();
        return false;
    }
    if (master_ == kDefender) --next.threats;
    return true;
}

/// The node of the board as it stands, which is made if it is new.
std::uint32_t ProofSearch::node_for(const Ply& ply) {
    const Point ko = ply.last != kPass && board_.has_taken_ko(ply.last) ? ply.last : kPass;
    std::uint64_t bits = 0;
    for (const std::uint8_t part : {ko.row, ko.col, static_cast<std::uint8_t>(ply.mover), ply.threats})
        bits = bits << 8U | part;
    const std::uint64_t lasting_key = board_.hash() ^ mixed(bits);
    for (const std::uint8_t part :
         {std::uint8_t{1}, ply.extensions, ply.quiet_moves[kAttacker], ply.quiet_moves[kDefender]})
        bits = bits << 8U | part;
    const std::uint64_t key = board_.hash() ^ mixed(bits);
    for (const std::uint64_t wanted : {lasting_key, key}) {
        if (const std::uint32_t index = entry_for(wanted); index < nodes_.size() && nodes_[index].key == wanted)
            return index;
    }
    nodes_.push_back({key, lasting_key, ply});
    return entry_for(key) = static_cast<std::uint32_t>(nodes_.size() - 1);
}

}  // namespace sgftally
