#include "replay/replayer.hpp"

#include "text/stop.hpp"

#include <cassert>

namespace sgftally {

void Replayer::replay(const Game& game, const Visitor& visitor) {
    assert(!visitor.on_turn || !visitor.on_changes);
    game_ = &game;
    visitor_ = &visitor;
    const auto lines = static_cast<std::uint32_t>(game.record.lines.size());
    game.replayed_lines.resize(lines);
    if (options_.scope.has_all_variations()) {
        forks_ = {};
        for (std::uint32_t line = 0; line < lines; ++line) replay_line(line);
    } else if (options_.scope.variation < lines) {
        replay_line(static_cast<std::uint32_t>(options_.scope.variation));
    }
}

/// A line by itself is played from the start. Among all variations, it is played from its fork.
void Replayer::replay_line(std::uint32_t number) {
    const Record& record = game_->record;
    const Line& line = record.lines[number];
    const bool from_fork = options_.scope.has_all_variations() && !line.from_empty_board;
    const std::vector<NodeRange> path =
        from_fork ? std::vector<NodeRange>{{line.begin, line.end}} : record.path_of(number);
    line_ = number;
    first_move_ = from_fork && line.moves_before > 0 ? line.moves_before + 1 : 0;
    rows_ = 0;
    last_node_ = from_fork ? line.fork : path.front().begin;
    position_ = from_fork ? forks_.recall(line.fork, record.size) : Position{record.size};
    is_on_board_ = false;
    finish_.reset();
    warns_ = !game_->replayed_lines[number];
    game_->replayed_lines[number] = true;
    wanted_ = options_.scope.moves.in(line);
    steps_.resize(std::max<std::size_t>(steps_.size(), line.moves + 1 - first_move_));

    if (visitor_->at_fork) {
        visitor_->at_fork(line, board());
        board_follows_ = true;
    }
    for (const auto [begin, end] : path) play_nodes(begin, end);
    if (next_row() == 0) add_row_zero();
    if (visitor_->on_line) visitor_->on_line({line_, first_move_, std::span(steps_).first(rows_)});
}

void Replayer::play_nodes(std::uint32_t begin, std::uint32_t end) {
    const Record& record = game_->record;
    while (begin < end) {
        stop_if_asked();
        const Node& node = record.nodes[begin];
        if ((node.flags & Node::has_setup) != 0) set_up(begin);
        if (node.move.exists() && next_row() == 0) add_row_zero();
        if ((node.flags & Node::has_bad_point) != 0 && warns_) warn_of_bad_points(*game_, begin, next_row());

        const std::uint32_t stop = end_of_run(begin, end);
        const std::span<const Node> nodes = std::span(record.nodes).subspan(begin, stop - begin);
        const std::uint32_t rows_before = rows_;
        const bool is_played = node.move.exists() || visitor_->before_node;
        if (is_played && wants_turn()) {
            play_on_board(nodes, begin);
        } else if (is_played) {
            play_on_kernel(nodes, begin);
        }
        if (warns_)
            warn_of_illegal_moves(*game_, std::span(steps_).first(rows_).subspan(rows_before),
                                  first_move_ + rows_before);
        if (options_.scope.has_all_variations() && (node.flags & Node::forks) != 0)
            forks_.keep(begin, is_on_board_ ? board_.position() : position_);
        if (visitor_->on_progress) visitor_->on_progress({line_, first_move_, std::span(steps_).first(rows_)});
        last_node_ = stop - 1;
        begin = stop;
    }
}

void Replayer::set_up(std::uint32_t node) {
    Position& now = position();
    if (next_row() > game_->record.lines[line_].moves && !finish_) finish_ = now;
    for (const Setup& setup : game_->record.setup_of(node)) now.set_up(setup.region, setup.color);
}

/// Where the run of nodes ends that can be played in one call. A kernel loads and stores the board once for each run,
/// so a run goes on until a setup, a warning, a fork or the edge of the wanted moves.
std::uint32_t Replayer::end_of_run(std::uint32_t begin, std::uint32_t end) const {
    const std::vector<Node>& nodes = game_->record.nodes;
    const unsigned forks = options_.scope.has_all_variations() ? unsigned{Node::forks} : 0U;
    if (!nodes[begin].move.exists() || (nodes[begin].flags & forks) != 0) return begin + 1;
    end = std::min(end, begin + kLongestRun);  // so that a request to stop is soon seen
    if (needs_board() && next_row() <= wanted_.last) {
        const std::uint64_t further = (wants_turn() ? wanted_.last : wanted_.first - 1) - next_row();
        end = begin + 1 + static_cast<std::uint32_t>(std::min<std::uint64_t>(further, end - begin - 1));
    }
    // Most games have no setup, bad point or fork from here on, and need no search for one.
    const Record& record = game_->record;
    const bool has_no_break = (record.setup.empty() || record.setup.back().node <= begin) &&
                              record.bad_points.empty() && (forks == 0 || record.lines.size() == 1);
    if (has_no_break) return end;
    const unsigned breaks = Node::has_setup | Node::has_bad_point | forks;
    const auto is_break = [breaks](const Node& node) { return (node.flags & breaks) != 0; };
    const Node* const next_break = std::find_if(nodes.data() + begin + 1, nodes.data() + end, is_break);
    return static_cast<std::uint32_t>(next_break - nodes.data());
}

void Replayer::play_on_kernel(std::span<const Node> nodes, std::uint32_t index) {
    Position& now = position();
    const std::optional<Position> before = visitor_->on_changes ? std::optional(now) : std::nullopt;
    removed_.clear();
    Step* const first = steps_.data() + rows_;
    const Kernel& kernel = kernel_for(now.size, *options_.kernel);
    Step* const last = kernel.play(now, nodes, index, first, before ? &removed_ : nullptr);
    const Sequence played{line_, next_row(), {first, last}};
    rows_ += static_cast<std::uint32_t>(played.steps.size());
    if (before) visitor_->on_changes(played, *before, removed_);
}

void Replayer::play_on_board(std::span<const Node> nodes, std::uint32_t first_node) {
    Board& now = board();
    if (!visitor_->on_turn) {
        // Only the censuses are wanted, and the board gives those for many moves in one call.
        std::vector<Census>* const censuses = visitor_->censuses;
        const std::size_t earlier = censuses->size();
        censuses->resize(earlier + nodes.size());
        Step* const first = &steps_[rows_];
        const auto moves =
            static_cast<std::uint32_t>(now.play(nodes, first_node, first, nullptr, &(*censuses)[earlier]) - first);
        rows_ += moves;
        censuses->resize(earlier + moves);
        return;
    }
    for (const Node& node : nodes) {
        const std::uint32_t index = first_node++;
        if (visitor_->before_node) visitor_->before_node(index, now);
        if (!node.move.exists()) continue;
        Step& step = steps_[rows_];
        step = {.node = index, .move = node.move};
        now.play(step);
        visit_turn(step, now);
        ++rows_;
    }
    assert(now.is_consistent());
}

void Replayer::add_row_zero() {
    start_ = position();
    Step& step = steps_[0];
    step = {.node = last_node_, .move = {}};
    if (!game_->record.setup.empty()) {
        for (const Color color : kColors)
            step.liberties[color] = static_cast<std::uint16_t>(start_.liberties(color).count());
    }
    if (visitor_->on_changes) visitor_->on_changes({line_, 0, {&step, 1}}, start_, {});
    if (wants_turn()) visit_turn(step, board());
    rows_ = 1;
}

[[gnu::always_inline]] inline void Replayer::visit_turn(const Step& step, Board& now) {
    if (visitor_->censuses != nullptr) visitor_->censuses->push_back(now.census());
    if (!visitor_->on_turn) return;
    const Turn turn{line_, next_row(), step, now, board_follows_};
    board_follows_ = true;
    visitor_->on_turn(turn);
}

Position& Replayer::position() {
    if (is_on_board_) position_ = board_.position();
    is_on_board_ = false;
    return position_;
}

Board& Replayer::board() {
    if (!is_on_board_) {
        is_on_board_ = true;
        board_.load(position_);
        board_follows_ = false;
    }
    return board_;
}

PositionAtMove position_at_move(const Game& game, ReplayOptions options) {
    require_scope(game, options.scope);
    options.scope.moves.last = options.scope.moves.first;
    PositionAtMove found;
    const auto keep = [&](const Turn& turn) { found = {turn.board.position(), turn.move, turn.step}; };
    Replayer(options).replay(game, {.on_turn = keep});
    return found;
}

}  // namespace sgftally
