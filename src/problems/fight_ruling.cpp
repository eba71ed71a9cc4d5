#include "problems/fight_ruling.hpp"

#include "problems/local_reading.hpp"

namespace sgftally {
namespace {

/// The network counts the stones as the solver's above this share. It is high, since most unstored moves are wrong.
constexpr double kShareIfWon = 0.6;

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
    const Point reply = reading.reply_to(point);
    if (!attempt.is_legal_reply(reply)) return std::nullopt;
    if (reply != kPass || !ruling.is_right || !ruling.is_finished) ruling.reply = reply;
    return ruling;
}

/// The network's view of the marked stones, when both sides play near them.
class FightStudy {
public:
    FightStudy(const Attempt& attempt, const PointSet& marked)
        : attempt_(attempt), marked_(marked), adviser_(scene_of(attempt.positions[attempt.fork]), attempt.solver()) {
        // As far as a net, or the capture of a neighbour, may be from the stones and the moves.
        constexpr int kReach = 4;
        PointSet near = marked;
        for (const std::vector<Point>& line : {attempt.own_line(), attempt.answer}) {
            for (const Point point : line) {
                if (point != kPass) near.insert(point);
            }
        }
        for (int step = 0; step < kReach; ++step) near = near.with_neighbours();
        adviser_.confine_to(near);
    }

    /// The reading ends when a chain has five liberties, though its whole group may be dead. So the network may
    /// overrule it, where it does see that the stored answer works.
    bool has_objection() {
        constexpr std::uint64_t kVisits = 6;
        return share_in(adviser_.after(attempt_.own_line(), kVisits)) < 0 &&
               share_in(adviser_.after(attempt_.answer, kVisits)) > kShareIfWon;
    }

    Ruling ruling() {
        constexpr std::uint64_t kVisits = 32;
        constexpr std::uint64_t kVisitsAfterPass = 8;
        std::vector<Point> line = attempt_.own_line();
        const network::Outlook outlook = adviser_.after(line, kVisits);
        const Point reply = outlook.line[line.size()];
        Ruling ruling{.is_right = share_in(outlook) > kShareIfWon, .basis = Ruling::Basis::network, .reply = reply};
        if (!ruling.is_right || reply == kPass || attempt_.is_long_enough()) return ruling;
        // It is over if the reply needs no answer.
        line.insert(line.end(), {reply, kPass});
        ruling.is_finished = share_in(adviser_.after(line, kVisitsAfterPass)) > kShareIfWon;
        return ruling;
    }

private:
    [[nodiscard]] double share_in(const network::Outlook& outlook) const {
        return outlook.ownership.share(marked_, attempt_.solver());
    }

    const Attempt& attempt_;
    PointSet marked_;
    network::Adviser adviser_;
};

}  // namespace

Ruling rule_on_fight(const Attempt& attempt, const PointSet& marked) {
    if (const Color loser = first_taken(attempt, marked); loser != Color::none) {
        if (loser == attempt.solver()) return {.basis = Ruling::Basis::reading, .reply = kPass};
        return {.is_right = true, .basis = Ruling::Basis::reading};
    }
    const std::optional<Ruling> read =
        ruling_by_reading(attempt, fight_over(marked, attempt.positions.front(), attempt.solver()));
    if (read && !read->is_right) return *read;
    FightStudy study(attempt, marked);
    return read && !study.has_objection() ? *read : study.ruling();
}

}  // namespace sgftally
