#include "read/node_texts.hpp"

#include "read/sgf_properties.hpp"

#include <algorithm>

namespace sgftally {

void NodeTexts::reset(const Record& record) {
    record_ = &record;
    by_name_.clear();
}

std::optional<std::string> NodeTexts::property(std::string_view name, std::uint32_t node, char separator) {
    const auto own = std::ranges::equal_range(values(name), node, {}, &Property::node);
    if (own.empty()) return std::nullopt;
    std::string text;
    for (const Property& property : own) {
        if (!text.empty()) text += separator;
        text += property_text(name, record_->value(property));
    }
    return text;
}

std::span<const Property> NodeTexts::values(std::string_view name) {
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

}  // namespace sgftally
