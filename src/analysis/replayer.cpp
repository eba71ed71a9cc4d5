#include "analysis/replayer.hpp"

#include "analysis/warnings.hpp"

#include <ranges>

namespace sgftally {

Trace Trace::cut_to(MoveRange moves) const {
    if (steps.empty() || moves.first > last_move() || moves.last < first_move) return {.line = line};
    const std::size_t skipped = std::max<std::uint64_t>(moves.first, first_move) - first_move;
    const std::size_t count = std::min<std::uint64_t>(moves.last, last_move()) + 1 - first_move - skipped;
    return {line, first_move + static_cast<std::uint32_t>(skipped), steps.subspan(skipped, count),
            census.empty() ? census : census.subspan(skipped, count)};
}

void Replayer::replay(const Game& game, const Visitor& visitor) {
    game_ = &game;
    visitor_ = &visitor;
    const auto lines = static_cast<std::uint32_t>(game.record.lines.size());
    if (options_.selection.has_all_variations()) {
        snapshots_.clear();
        for (std::uint32_t line = 0; line < lines; ++line) replay_own_part(line);
    } else if (options_.selection.variation < lines) {
        replay_from_start(static_cast<std::uint32_t>(options_.selection.variation));
    }
}

void Replayer::replay_from_start(std::uint32_t number) {
    const Record& record = game_->record;
    const Line& line = record.lines[number];
    std::vector<const Line*> branches;
    const Line* first = &line;
    for (; !first->from_empty_board; first = &record.lines[first->parent]) branches.push_back(first);

    begin_line(number, 0);
    position_ = {record.size};
    last_node_ = first->begin;
    for (const Line* branch : std::views::reverse(branches)) {
        play_nodes(record.lines[branch->parent].begin, branch->fork + 1);
    }
    play_nodes(line.begin, line.end);
    end_line();
}

void Replayer::replay_own_part(std::uint32_t number) {
    const Record& record = game_->record;
    const Line& line = record.lines[number];
    begin_line(number, line.moves_before == 0 ? 0 : line.moves_before + 1);
    position_ = line.from_empty_board ? Position{record.size} : snapshots_.recall(line.fork, record.size);
    last_node_ = line.from_empty_board ? line.begin : line.fork;
    play_nodes(line.begin, line.end);
    end_line();
}

void Replayer::begin_line(std::uint32_t number, std::uint32_t first_move) {
    const Line& line = game_->record.lines[number];
    line_ = number;
    first_move_ = first_move;
    rows_ = 0;
    wanted_ = options_.selection.moves.in(line);
    const std::size_t rows = line.moves + 1 - first_move;
    if (steps_.size() < rows) steps_.resize(rows);
    if (options_.with_census && census_.size() < rows) census_.resize(rows);
}

void Replayer::end_line() {
    if (next_row() == 0) add_row_zero();
    if (visitor_->on_line) visitor_->on_line(trace());
}

void Replayer::play_nodes(std::uint32_t begin, std::uint32_t end) {
    const Record& record = game_->record;
    while (begin < end) {
        const Node& node = record.nodes[begin];
        if ((node.flags & Node::has_setup) != 0) {
            for (const Setup& setup : record.setup_of(begin))
                position_.set_up(setup.top_left, setup.bottom_right, setup.color);
        }
        if (node.move.exists() && next_row() == 0) add_row_zero();
        if ((node.flags & Node::has_bad_point) != 0) warn_of_bad_points(*game_, begin, next_row());

        const std::uint32_t stop = end_of_run(begin, end);
        if (node.move.exists()) play_run({std::span(record.nodes).subspan(begin, stop - begin), begin});
        if (options_.selection.has_all_variations() && (node.flags & Node::forks) != 0)
            snapshots_.keep(begin, position_);
        last_node_ = stop - 1;
        begin = stop;
    }
}

/// A kernel takes the board in and out once a run, so runs are as long as nobody needs to see the board.
std::uint32_t Replayer::end_of_run(std::uint32_t begin, std::uint32_t end) const {
    const std::vector<Node>& nodes = game_->record.nodes;
    const unsigned forks = options_.selection.has_all_variations() ? unsigned{Node::forks} : 0U;
    if (!nodes[begin].move.exists() || (nodes[begin].flags & forks) != 0) return begin + 1;
    if (visitor_->on_position && next_row() <= wanted_.last) {
        const std::uint64_t unseen = wanted_.first - std::min<std::uint64_t>(wanted_.first, next_row());
        end = begin + 1 + static_cast<std::uint32_t>(std::min<std::uint64_t>(unseen, end - begin - 1));
    }
    const unsigned breaks = Node::has_setup | Node::has_bad_point | forks;
    const auto stop = std::find_if(nodes.begin() + begin + 1, nodes.begin() + end,
                                   [breaks](const Node& node) { return (node.flags & breaks) != 0; });
    return static_cast<std::uint32_t>(stop - nodes.begin());
}

void Replayer::play_run(Run run) {
    Step* const first = &steps_[rows_];
    const Step* const last = options_.with_census
                                 ? play_with_census(position_, run, first, &census_[rows_])
                                 : kernel_for(position_.size, *options_.kernel).play(position_, run, first);
    const std::span<const Step> played(first, last);
    warn_of_illegal_moves(*game_, played, next_row());
    rows_ += static_cast<std::uint32_t>(played.size());
    offer_position();
}

void Replayer::add_row_zero() {
    start_ = position_;
    steps_[0] = {.node = last_node_, .move = {}};
    if (!game_->record.setup.empty()) {
        for (const Color color : kColors)
            steps_[0].liberties[color] = static_cast<std::uint16_t>(start_.liberties(color).count());
    }
    if (options_.with_census) census_[0] = census_of(start_);
    rows_ = 1;
    offer_position();
}

void Replayer::offer_position() {
    const std::uint32_t move = next_row() - 1;
    if (visitor_->on_position && move >= wanted_.first && move <= wanted_.last)
        visitor_->on_position(trace(), position_);
}

Trace Replayer::trace() const {
    return {line_, first_move_, std::span(steps_).first(rows_),
            std::span(census_).first(options_.with_census ? rows_ : 0)};
}

Moment moment_of(const Game& game, const ReplayOptions& options) {
    require_selection(game, options.selection);
    Moment moment;
    const auto keep = [&](const Trace& trace, const Position& position) {
        moment = {position, trace.last_move(), trace.steps.back()};
    };
    Replayer(options).replay(game, {.on_position = keep});
    return moment;
}

}  // namespace sgftally
