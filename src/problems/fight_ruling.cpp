#include "problems/fight_ruling.hpp"

#include "problems/local_reading.hpp"
#include "problems/stake_search.hpp"

namespace sgftally {
namespace {

Fight fight_over(const PointSet& marked, const Position& start, Color solver) {
    const Point own = (marked & start.stones[solver]).first();
    const Point other = (marked & start.stones[opponent(solver)]).first();
    if (own == kPass || other == kPass) return {own == kPass ? other : own, solver};
    return {other, solver, Fight::Kind::race, own};
}

/// The colour of the marked chain that has left the board first, or none.
Color first_taken(const Attempt& attempt, const PointSet& marked) {
    for (const Position& position : attempt.positions) {
        const Point gone = marked.without(position.all_stones()).first();
        if (gone != kPass) return attempt.positions.front().at(gone);
    }
    return Color::none;
}

/// Nothing if the reading does not finish, or a deeper one overturns it.
std::optional<Ruling> ruling_by_reading(const Attempt& attempt, const Fight& fight) {
    FightSolver solver;
    const LocalReading reading(attempt.before(), fight, solver);
    const Point point = attempt.moves.back().point;
    const Verdict verdict = reading.verdict_on(point);
    if (verdict == Verdict::unknown) return std::nullopt;
    Ruling ruling{
        .is_right = verdict == Verdict::works, .is_ko = verdict == Verdict::ko, .basis = Ruling::Basis::reading};
    if (!ruling.is_ko) {
        const std::vector<Point> line = reading.line_from(point);
        if (line.empty()) return std::nullopt;
        ruling.is_finished = !ruling.is_right || line.size() <= 2 || attempt.is_long_enough();
    }
    Point reply = reading.reply_to(point);
    if (!attempt.is_legal_reply(reply)) {
        // It takes a ko back at once, as the reading allows. A pass stands for the threat that must come first.
        if (!ruling.is_ko) return std::nullopt;
        reply = kPass;
    }
    if (reply != kPass || !ruling.is_right || !ruling.is_finished) ruling.reply = reply;
    return ruling;
}

}  // namespace

Ruling rule_on_fight(const Attempt& attempt, const PointSet& marked) {
    if (const Color loser = first_taken(attempt, marked); loser != Color::none) {
        if (loser == attempt.solver()) return {.basis = Ruling::Basis::reading, .reply = kPass};
        return {.is_right = true, .basis = Ruling::Basis::reading};
    }
    const std::optional<Ruling> read =
        ruling_by_reading(attempt, fight_over(marked, attempt.positions.front(), attempt.solver()));
    if (read && !read->is_right) return *read;
    // A reading ends when a chain has five liberties, though its whole group may be dead. So the network may overrule
    // it.
    StakeSearch search(attempt, marked);
    return read && !search.sees_failure(marked) ? *read : search.ruling(marked);
}

}  // namespace sgftally
