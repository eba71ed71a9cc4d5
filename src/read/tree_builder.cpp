#include "read/tree_builder.hpp"

#include "text/display.hpp"

namespace sgftally {

TreeBuilder::TreeBuilder(Record& record, std::size_t begin) : record_(record), begin_(begin) {
    record_.nodes.emplace_back();
}

void TreeBuilder::link(std::uint32_t index) {
    if (index == kMaxNodes) refuse_nodes();
    const Joint joint{index, current_, link_.value_or(Joint::Kind::variation)};
    if (current_ + 1 != index) joints_.push_back(joint);
    if (after_open()) last_opening_ = joint;
    link_.reset();
}

void TreeBuilder::open_variation() {
    open_.push_back(current_);
    link_ = Joint::Kind::variation;
}

void TreeBuilder::close_variation() {
    current_ = open_.back();
    open_.pop_back();
    link_ = Joint::Kind::continuation;
}

void TreeBuilder::mark_diagram() {
    if (!last_opening_ || last_opening_->node != current_ || current_ + 1 != record_.nodes.size()) return;
    if (joints_.empty() || joints_.back().node != current_) joints_.push_back(*last_opening_);
    joints_.back().kind = Joint::Kind::diagram;
}

void TreeBuilder::finish() {
    arrange_lines(record_, joints_);
    if (record_.lines.size() > kMaxVariations) {
        throw Error(code::kLimit, fmt::format("the limit is {} variations in one game", with_commas(kMaxVariations)),
                    {begin_});
    }
}

void TreeBuilder::refuse_nodes() const {
    throw Error(code::kLimit, fmt::format("the limit is {} nodes in one game", with_commas(kMaxNodes)), {begin_});
}

}  // namespace sgftally
