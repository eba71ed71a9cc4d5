#include "read/tree_builder.hpp"

#include "text/display.hpp"

namespace sgftally {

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
        throw Error(code::kLimit, fmt::format("the limit is {} variations in one game", with_commas(kMaxVariations)),
                    {begin_});
    }
}

void TreeBuilder::refuse_nodes() const {
    throw Error(code::kLimit, fmt::format("the limit is {} nodes in one game", with_commas(kMaxNodes)), {begin_});
}

}  // namespace sgftally
