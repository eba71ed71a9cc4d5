#include "read/node_texts.hpp"

#include "read/sgf_values.hpp"

namespace sgftally {

void NodeTexts::reset(const Record& record) {
    record_ = &record;
    texts_.clear();
}

std::vector<NodeTexts::NodeText> NodeTexts::collect(std::string_view name, char separator) const {
    std::vector<NodeText> texts;
    for (const Property& property : record_->properties) {
        if (record_->name(property) != name) continue;
        if (texts.empty() || texts.back().node != property.node) texts.push_back({property.node, {}});
        std::string& text = texts.back().text;
        if (!text.empty() && property.value_size > 0) text += separator;
        text += property_text(name, record_->value(property));
    }
    return texts;
}

std::optional<std::string_view> NodeTexts::property(std::string_view name, std::uint32_t node, char separator) {
    const auto [entry, is_new] = texts_.try_emplace({std::string(name), separator});
    std::vector<NodeText>& texts = entry->second;
    if (is_new) texts = collect(name, separator);
    const auto own = std::ranges::lower_bound(texts, node, {}, &NodeText::node);
    if (own == texts.end() || own->node != node) return std::nullopt;
    return own->text;
}

}  // namespace sgftally
