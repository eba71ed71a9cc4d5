#include "problems/answer_key.hpp"

#include "go/board.hpp"

namespace sgftally {
namespace {

constexpr std::size_t kNoEntry = SIZE_MAX;

}  // namespace

AnswerKey::AnswerKey(const Record& record, Color solver) : solver_(solver), entries_(1) {
    read_tree(record);
    grade_by_outcomes();
    grade_the_rest();
}

/// Gives each entry the grade that is marked on it. A line is left where it stops being play from the start position:
/// where stones are set up, or one side moves twice.
void AnswerKey::read_tree(const Record& record) {
    std::vector<std::size_t> entry_at(record.nodes.size(), kNoEntry);
    // The mark of a node that opens a variation and has no move is meant for the move that follows.
    std::vector<std::optional<Grade>> heading(record.nodes.size());
    entry_at.front() = 0;
    for (std::uint32_t node = 0; node < record.nodes.size(); ++node) {
        const Node& here = record.nodes[node];
        const std::optional<std::uint32_t> parent = node == 0 ? 0 : record.parent_of(node);
        if (!parent || entry_at[*parent] == kNoEntry) continue;
        const std::size_t before = entry_at[*parent];
        const bool is_start = before == 0 && node < record.lines.front().end;
        if ((here.flags & Node::has_setup) != 0 && !is_start) continue;

        Grade grade = grade_marked_in(record, node, solver_);
        if (grade == Grade::none) grade = heading[*parent].value_or(Grade::none);
        if (here.move.exists()) {
            if ((here.move.color == solver_) == is_solvers(entries_[before])) continue;
            entry_at[node] = entries_.size();
            entries_[before].children.push_back(entries_.size());
            entries_.push_back({here.move, grade, before, entries_[before].depth + 1});
            continue;
        }
        entry_at[node] = before;
        if (node > 0 && (heading[*parent] || (record.nodes[*parent].flags & Node::forks) != 0)) {
            heading[node] = grade;
        } else if (grade != Grade::none) {
            entries_[before].grade = grade;
        }
    }
}

std::size_t AnswerKey::children_graded(const Entry& entry, Grade grade) const {
    return static_cast<std::size_t>(
        std::ranges::count(entry.children, grade, [&](std::size_t index) { return entries_[index].grade; }));
}

/// A move is right if it leads to a right mark, and wrong if it leads to nothing but wrong ones.
void AnswerKey::grade_by_outcomes() {
    for (std::size_t index = entries_.size() - 1; index > 0; --index) {
        Entry& entry = entries_[index];
        if (entry.children.empty() || (entry.grade != Grade::none && is_solvers(entry))) continue;
        if (children_graded(entry, Grade::right) > 0) entry.grade = Grade::right;
        if (entry.grade == Grade::none && children_graded(entry, Grade::wrong) == entry.children.size())
            entry.grade = Grade::wrong;
    }
}

/// Beside a move that is marked as right, the solver's others are wrong. Without one, the first is right, and the
/// record says nothing of the others. All that follows a wrong move is wrong.
void AnswerKey::grade_the_rest() {
    entries_.front().grade = Grade::right;
    for (const Entry& entry : entries_) {
        const bool has_right = children_graded(entry, Grade::right) > 0;
        const bool is_choice = entry.grade == Grade::right && !is_solvers(entry);
        Grade inherited = entry.grade;
        if (has_right) inherited = is_choice ? Grade::wrong : Grade::none;
        for (const std::size_t child : entry.children) {
            Grade& grade = entries_[child].grade;
            if (entry.grade == Grade::wrong) grade = Grade::wrong;
            if (grade != Grade::none) continue;
            grade = inherited;
            if (is_choice && !has_right) inherited = Grade::none;
        }
    }
}

const AnswerKey::Entry* AnswerKey::after(const Entry& entry, Move move) const {
    // A record may have a move twice, once in a right line and once in a line that goes wrong later.
    const Entry* found = nullptr;
    for (const std::size_t index : entry.children) {
        const Entry& child = entries_[index];
        if (child.move != move) continue;
        if (child.grade == Grade::right) return &child;
        if (found == nullptr) found = &child;
    }
    return found;
}

const AnswerKey::Entry* AnswerKey::next(const Entry& entry) const {
    if (entry.children.empty()) return nullptr;
    const auto alike =
        std::ranges::find(entry.children, entry.grade, [&](std::size_t index) { return entries_[index].grade; });
    return &entries_[alike == entry.children.end() ? entry.children.front() : *alike];
}

std::vector<Point> AnswerKey::right_line_from(const Entry& entry) const {
    std::vector<Point> line;
    for (const Entry* step = next(entry); step != nullptr && step->grade == Grade::right; step = next(*step))
        line.push_back(step->move.point);
    return line;
}

const AnswerKey::Entry* AnswerKey::transposition(const Position& first, const Position& position,
                                                 std::size_t depth) const {
    for (const Entry& entry : entries_) {
        if (entry.depth != depth || entry.grade != Grade::right) continue;
        std::vector<Move> moves(depth);
        for (const Entry* step = &entry; step->depth > 0; step = &entries_[step->parent])
            moves[step->depth - 1] = step->move;
        Board board(first);
        const bool is_legal = std::ranges::all_of(moves, [&](Move move) { return board.try_move(move); });
        if (is_legal && board.key() == Board(position).key()) return &entry;
    }
    return nullptr;
}

}  // namespace sgftally
