#include "problems/ruling.hpp"

#include "network/search.hpp"
#include "problems/attempt.hpp"
#include "problems/fight_ruling.hpp"
#include "problems/stake_search.hpp"
#include "replay/replayer.hpp"

namespace sgftally {
namespace {

/// Whether the comment that sets the problem has these words of `Problem::task`.
bool task_has(const Record& record, std::string_view words) {
    return std::ranges::any_of(record.properties_of(0), [&](const Property& property) {
        return record.name(property) == "C" && record.value(property).find(words) != std::string_view::npos;
    });
}

/// The stones that a property of the root lists one by one, as our own sets do.
PointSet stones_under(std::string_view name, const Record& record, const Position& start) {
    PointSet stones;
    for (const Property& property : record.properties_of(0)) {
        if (record.name(property) != name) continue;
        start.all_stones().for_each([&](Point stone) {
            if (record.value(property) == sgf_point(stone)) stones.insert(stone);
        });
    }
    return stones;
}

/// The position of a mistake, with the move before it if that is circled. The record has no more of the game.
network::Scene scene_of_mistake(const Record& record, const Attempt& attempt) {
    const Position& position = attempt.before();
    const Move last{stones_under("CR", record, position).first(), opponent(attempt.solver())};
    if (attempt.moves.size() > 1 || !last.places_stone() || position.at(last.point) != last.color)
        return scene_of(position);
    Position earlier = position;
    earlier.stones[last.color].erase(last.point);
    network::Scene scene = scene_of(earlier);
    scene.add({last, position});
    return scene;
}

Ruling rule_on_better_move(const network::Scene& scene, const Attempt& attempt) {
    // Those by which `Mistake::problem` chose the stored answers.
    constexpr std::uint64_t kVisits = 10;
    constexpr double kMarginOfAnswers = 1;
    const Move move = attempt.moves.back();
    if (attempt.answer.empty() || attempt.moves.size() > 1) {
        const MoveOpinion opinion = opinion_of(scene, move);
        return {.is_right = opinion.points_lost <= kMarginOfAnswers,
                .basis = Ruling::Basis::network,
                .reply = opinion.reply,
                .points_lost = opinion.points_lost};
    }
    network::Adviser adviser(scene, move.color);
    const network::Outlook own = adviser.after(move.point, kVisits);
    const double points_lost = std::max(adviser.after(attempt.answer.front(), kVisits).lead - own.lead, 0.0);
    return {.is_right = points_lost <= kMarginOfAnswers,
            .basis = Ruling::Basis::network,
            .reply = own.line[1],
            .points_lost = points_lost};
}

/// What the record has on the last move. The reply is missing if it has no legal one.
Ruling stored_ruling(const Attempt& attempt, const AnswerKey& key) {
    if (attempt.entry == nullptr) return {};
    Ruling ruling{.is_right = attempt.entry->grade == Grade::right};
    const AnswerKey::Entry* const reply = key.next(*attempt.entry);
    if (reply == nullptr || !attempt.is_legal_reply(reply->move.point)) return ruling;
    ruling.reply = reply->move.point;
    const AnswerKey::Entry* const follow_up = key.next(*reply);
    ruling.is_finished =
        follow_up == nullptr || follow_up->grade == Grade::wrong || reply->grade != attempt.entry->grade;
    return ruling;
}

/// In a symmetrical problem, an author stores only one of two right lines that mirror each other.
std::optional<Ruling> mirrored_ruling(const Attempt& attempt, const AnswerKey& key, const PointSet& marked) {
    const Position& start = attempt.positions.front();
    for (const Symmetry symmetry : std::span(kSymmetries).subspan(1)) {
        if (start.turned(symmetry) != start || marked.turned(symmetry, start.size) != marked) continue;
        std::vector<Move> moves(attempt.moves.begin(), attempt.moves.end());
        for (Move& move : moves) move.point = symmetry.apply_to_move(move.point, start.size);
        Ruling ruling = stored_ruling(Attempt(start, moves, key), key);
        if (!ruling.is_right) continue;
        if (ruling.reply) ruling.reply = symmetry.inverse().apply_to_move(*ruling.reply, start.size);
        return ruling;
    }
    return std::nullopt;
}

/// By the kind of the problem, and without regard to what the record has on the last move.
Ruling own_ruling(const Record& record, const Attempt& attempt, const AnswerKey& key, bool is_whole_board) {
    if (is_whole_board) return rule_on_better_move(scene_of_mistake(record, attempt), attempt);
    const PointSet marked = stones_under("TR", record, attempt.positions.front());
    if (const std::optional<Ruling> mirrored = mirrored_ruling(attempt, key, marked)) return *mirrored;
    // In other people's problems, a triangle can mean anything.
    if (!marked.empty() && task_has(record, " marked stones.")) return rule_on_fight(attempt, marked);
    StakeSearch search(attempt, {});
    return search.ruling(search.stones_at_stake());
}

}  // namespace

MoveOpinion opinion_of(const network::Scene& before, Move move) {
    // Half of the budget finds the best move. The two moves then get like searches, so that their errors are alike.
    constexpr std::uint64_t kVisitsToFindBest = 24;
    constexpr std::uint64_t kVisitsForEach = 12;
    network::Adviser adviser(before, move.color);
    const Point best = adviser.good_moves(kVisitsToFindBest, 0).front();
    const network::Outlook own = adviser.after(move.point, kVisitsForEach);
    const double gap = best == move.point ? 0 : adviser.after(best, kVisitsForEach).lead - own.lead;
    return {.points_lost = std::max(0.0, gap),
            .black_lead = network::sign_for(move.color) * own.lead,
            .best = gap > 0 ? best : move.point,
            .reply = own.line[1]};
}

Ruling rule_on(const Game& game, std::span<const Move> played) {
    if (played.size() % 2 == 0 || !played.front().exists())
        throw Error(code::kBadSelection, "the last move in the problem is not the solver's");
    const AnswerKey key(game.record, played.front().color);
    const Attempt attempt(position_at_move(game, {}).position, played, key);
    const bool is_whole_board = task_has(game.record, "Find a better move.");

    Ruling ruling = stored_ruling(attempt, key);
    if (attempt.entry == nullptr || attempt.entry->grade == Grade::none) {
        const Ruling stored = ruling;
        ruling = own_ruling(game.record, attempt, key, is_whole_board);
        if (stored.reply) {
            ruling.reply = stored.reply;
            ruling.is_finished = stored.is_finished;
        }
    } else if (!ruling.reply && (!ruling.is_right || is_whole_board)) {
        ruling.reply = own_ruling(game.record, attempt, key, is_whole_board).reply.value_or(kPass);
    }
    ruling.is_finished = ruling.is_finished || !ruling.is_right || is_whole_board;
    return ruling;
}

}  // namespace sgftally
