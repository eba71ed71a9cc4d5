// What the record of a problem says of the moves in it: which are right, which are wrong, and how play goes on.
#pragma once

#include "go/position.hpp"
#include "problems/grade_marks.hpp"

namespace sgftally {

/// The tree of a record's moves, with a grade for each. The grade of a move of either side says whether the solver is
/// still on a right line.
class AnswerKey {
public:
    /// A position of the tree, with the move that leads to it.
    struct Entry {
        Move move{};
        Grade grade = Grade::none;
        std::size_t parent = 0;
        std::size_t depth = 0;
        std::vector<std::size_t> children{};
    };

    AnswerKey(const Record& record, Color solver);

    /// The start position, which counts as right.
    [[nodiscard]] const Entry& start() const { return entries_.front(); }
    /// Null if the record does not have the move there.
    [[nodiscard]] const Entry* after(const Entry& entry, Move move) const;
    /// How the record goes on, with a move of the entry's own grade if there is one. Null at the end of a line.
    [[nodiscard]] const Entry* next(const Entry& entry) const;
    /// The moves from an entry to the end of its first right line.
    [[nodiscard]] std::vector<Point> right_line_from(const Entry& entry) const;
    /// The right entry that has the position which `depth` moves have made of `first`, in whatever order; or null.
    [[nodiscard]] const Entry* transposition(const Position& first, const Position& position, std::size_t depth) const;

private:
    void read_tree(const Record& record);
    void grade_by_outcomes();
    void grade_the_rest();
    [[nodiscard]] std::size_t children_graded(const Entry& entry, Grade grade) const;
    [[nodiscard]] static bool is_solvers(const Entry& entry) { return entry.depth % 2 == 1; }

    Color solver_;
    std::vector<Entry> entries_;  ///< each comes after its parent
};

}  // namespace sgftally
