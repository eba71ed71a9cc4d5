#include "analysis/node_texts.hpp"

#include "text/sgf_text.hpp"

#include <algorithm>

namespace sgftally {

void NodeTexts::reset(const Record& record) {
    record_ = &record;
    by_name_.clear();
    comments_.reset();
}

std::string NodeTexts::property(std::string_view name, std::uint32_t node) {
    const Values own = of_node(values(name), node);
    return join(own.empty() ? of_node(values(name), 0) : own, ' ');
}

std::string NodeTexts::comment(const Step& step) {
    if (!comments_) comments_ = values("C");
    if (comments_->empty()) return {};
    const Values own = of_node(*comments_, step.node);
    return join(own.empty() && !step.move.exists() ? of_node(*comments_, 0) : own, '\n');
}

NodeTexts::Values NodeTexts::values(std::string_view name) {
    auto entry = by_name_.find(name);
    if (entry == by_name_.end()) {
        entry = by_name_.emplace(name, std::vector<Property>{}).first;
        for (const Property& property : record_->properties) {
            if (record_->name(property) != name) continue;
            // One empty value is enough to say that the node has the property.
            const bool node_has_one = !entry->second.empty() && entry->second.back().node == property.node;
            if (property.value_size > 0 || !node_has_one) entry->second.push_back(property);
        }
    }
    return entry->second;
}

NodeTexts::Values NodeTexts::of_node(Values values, std::uint32_t node) {
    return std::ranges::equal_range(values, node, {}, &Property::node);
}

std::string NodeTexts::join(Values values, char separator) const {
    std::string text;
    for (const Property& property : values) {
        if (!text.empty()) text += separator;
        text += unescape_sgf(record_->value(property));
    }
    return text;
}

}  // namespace sgftally
