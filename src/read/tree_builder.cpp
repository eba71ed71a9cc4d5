#include "read/tree_builder.hpp"

#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace sgftally {
namespace {

constexpr std::uint32_t kNoChild = 0;  // the root is nobody's child

std::vector<std::uint32_t> first_children(std::uint32_t node_count, std::span<const Edge> edges) {
    std::vector<std::uint32_t> first(node_count, kNoChild);
    auto edge = edges.begin();
    for (std::uint32_t node = 1; node < node_count; ++node) {
        Edge link{node, node - 1};
        if (edge != edges.end() && edge->node == node) link = *edge++;
        const bool is_first = link.kind == Edge::Kind::continuation ||
                              (link.kind == Edge::Kind::variation && first[link.parent] == kNoChild);
        if (is_first) first[link.parent] = node;
    }
    return first;
}

/// Puts the nodes in line order, and returns each one's new index.
std::vector<std::uint32_t> split_into_lines(Record& record, std::span<const Edge> edges) {
    const auto count = static_cast<std::uint32_t>(record.nodes.size());
    const std::vector<std::uint32_t> first = first_children(count, edges);
    const std::vector<Node> in_file_order = std::exchange(record.nodes, {});
    std::vector<std::uint32_t> moved_to(count);
    std::vector<std::uint32_t> line_of(count);
    std::vector<std::uint32_t> moves_at(count);
    record.nodes.reserve(count);

    auto edge = edges.begin();
    for (std::uint32_t start = 0; start < count; ++start) {
        Edge link{start, start - 1};
        if (edge != edges.end() && edge->node == start) link = *edge++;
        if (start != 0 && first[link.parent] == start) continue;

        Line line{.begin = static_cast<std::uint32_t>(record.nodes.size())};
        if (start != 0) {
            line.parent = line_of[link.parent];
            line.fork = moved_to[link.parent];
            line.from_empty_board = link.kind == Edge::Kind::diagram;
            line.moves_before = line.from_empty_board ? 0 : moves_at[link.parent];
            line.moves = line.moves_before;
            record.nodes[line.fork].flags |= Node::forks;
        }
        for (std::uint32_t node = start;; node = first[node]) {
            if (in_file_order[node].move.exists()) ++line.moves;
            moves_at[node] = line.moves;
            line_of[node] = static_cast<std::uint32_t>(record.lines.size());
            moved_to[node] = static_cast<std::uint32_t>(record.nodes.size());
            record.nodes.push_back(in_file_order[node]);
            if (first[node] == kNoChild) break;
        }
        line.end = static_cast<std::uint32_t>(record.nodes.size());
        record.lines.push_back(line);
    }
    return moved_to;
}

template <class T, class Key>
void sort_by(std::vector<T>& items, Key key) {
    if (!std::ranges::is_sorted(items, {}, key)) std::ranges::stable_sort(items, {}, key);
}

/// Finishes a record whose nodes stand in file order, each the child of the one before it unless `edges` (sorted by
/// node) says otherwise. Afterwards everything that `Record` promises about order holds.
void arrange_lines(Record& record, std::span<const Edge> edges) {
    for (const Setup& setup : record.setup) record.nodes[setup.node].flags |= Node::has_setup;
    for (const BadPoint& bad : record.bad_points) record.nodes[bad.node].flags |= Node::has_bad_point;

    if (edges.empty()) {
        // Few nodes are without a move, and looking for those is faster than counting the others.
        auto moves = std::ssize(record.nodes);
        const auto is_no_move = [](const Node& node) { return !node.move.exists(); };
        // NOLINTNEXTLINE(modernize-use-ranges): this form is unrolled, and the other is not
        auto node = std::find_if(record.nodes.begin(), record.nodes.end(), is_no_move);
        while (node != record.nodes.end()) {
            --moves;
            node = std::find_if(node + 1, record.nodes.end(), is_no_move);
        }
        record.lines.push_back(
            {.end = static_cast<std::uint32_t>(record.nodes.size()), .moves = static_cast<std::uint32_t>(moves)});
    } else {
        const std::vector<std::uint32_t> moved_to = split_into_lines(record, edges);
        for (Setup& setup : record.setup) setup.node = moved_to[setup.node];
        for (BadPoint& bad : record.bad_points) bad.node = moved_to[bad.node];
        for (Property& property : record.properties) property.node = moved_to[property.node];
    }
    sort_by(record.setup, [](const Setup& setup) { return std::pair(setup.node, setup.color); });
    sort_by(record.bad_points, &BadPoint::node);
    sort_by(record.properties, &Property::node);
}

}  // namespace

TreeBuilder::TreeBuilder(Record& record, std::size_t begin) : record_(record), begin_(begin) {
    record_.nodes.emplace_back();
}

void TreeBuilder::link(std::uint32_t index) {
    if (index == kMaxNodes) refuse_nodes();
    const Edge edge{index, current_,
                    after_close() && !closed_variation_ ? Edge::Kind::continuation : Edge::Kind::variation};
    if (current_ + 1 != index) edges_.push_back(edge);
    if (after_open()) last_opening_ = edge;
    link_.reset();
}

void TreeBuilder::open_variation() {
    closed_variation_ = after_variation();
    open_.push_back({current_, false});
    link_ = Edge::Kind::variation;
}

void TreeBuilder::close_variation() {
    if (current_ != open_.back().fork) closed_variation_ = !open_.back().is_diagram;
    current_ = open_.back().fork;
    open_.pop_back();
    link_ = Edge::Kind::continuation;
}

void TreeBuilder::mark_diagram() {
    if (!last_opening_ || last_opening_->node != current_ || current_ + 1 != record_.nodes.size()) return;
    if (edges_.empty() || edges_.back().node != current_) edges_.push_back(*last_opening_);
    edges_.back().kind = Edge::Kind::diagram;
    if (!open_.empty()) open_.back().is_diagram = true;
}

void TreeBuilder::finish() {
    arrange_lines(record_, edges_);
    if (record_.lines.size() > kMaxVariations) {
        throw Error(code::kLimit,
                    say("too-many-variations", "the limit is {} variations in one game", with_commas(kMaxVariations)),
                    {begin_});
    }
}

void TreeBuilder::refuse_nodes() const {
    throw Error(code::kLimit, say("too-many-nodes", "the limit is {} nodes in one game", with_commas(kMaxNodes)),
                {begin_});
}

}  // namespace sgftally
