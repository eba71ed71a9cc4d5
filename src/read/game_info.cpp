#include "read/game_info.hpp"

#include "go/notation.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

#include <algorithm>

namespace sgftally {

std::string_view info_name(const Record& record, const Property& property) {
    const std::string_view name = record.name(property);
    const int code = name_code(name);
    const bool is_servers_own = code == name_code("RD") || code == name_code("TE") || code == name_code("KO");
    if (!is_servers_own || trim(record.value(property)).empty()) return name;
    if (name == "RD") return "DT";
    // On a move after the root, TE and KO are FF[4]'s tesuji and ko.
    if (property.node > 0 && record.nodes[property.node].move.exists()) return name;
    if (name == "KO") return "KM";
    return is_one_of(record.value(property), "1 2") ? name : "EV";
}

void GameInfo::reset(const Record& record) {
    record_ = &record;
    line_ = 0;
    sources_.clear();
    entries_.clear();
}

std::size_t GameInfo::slot_of(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(kNames, name_code(name), name_code) - kNames.begin());
}

void GameInfo::index_next_line() {
    const Line& line = record_->lines[sources_.size()];
    Sources found = sources_.empty() ? Sources{} : sources_[line.parent];
    for (const Property*& property : found) {
        if (property != nullptr && property->node > line.fork) property = nullptr;
    }
    for (const Property& property : of_nodes(record_->properties, line.begin, line.end)) {
        const std::string_view name = info_name(*record_, property);
        const std::string_view value = record_->value(property);
        const std::size_t slot = slot_of(name);
        if (slot == kNames.size() || trim(value).empty() || (name == "AP" && !is_fox(value))) continue;
        // The standard name wins over a server's own.
        if (found[slot] == nullptr || (record_->name(property) == name && record_->name(*found[slot]) != name))
            found[slot] = &property;
    }
    sources_.push_back(found);
}

const Property* GameInfo::source_of(std::string_view name) {
    while (sources_.size() <= line_) index_next_line();
    return sources_[line_][slot_of(name)];
}

GameInfo::Entry& GameInfo::entry(std::string_view name) {
    const Property* const source = source_of(name);
    const auto [known, is_new] = entries_.try_emplace(source);
    if (is_new && source != nullptr) known->second.text = trim(property_text(name, record_->value(*source)));
    return known->second;
}

std::optional<double> GameInfo::komi() {
    const auto [elsewhere, on_fox] = parsed<std::array<std::optional<double>, 2>>(
        "KM", [](std::string_view text) { return std::array{parse_komi(text, false), parse_komi(text, true)}; });
    return source_of("AP") != nullptr ? on_fox : elsewhere;
}

int GameInfo::handicap() {
    return parsed<int>("HA", [&](std::string_view text) {
        return is_nonsense("HA", text) ? handicap_on_board(*record_) : parse_handicap(text);
    });
}

void NodeTexts::reset(const Record& record) {
    record_ = &record;
    texts_.clear();
}

std::optional<std::string_view> NodeTexts::property(std::string_view name, std::uint32_t node, char separator) {
    const auto [entry, is_new] = texts_.try_emplace({std::string(name), separator});
    std::vector<NodeText>& texts = entry->second;
    for (const Property& property : is_new ? record_->properties : std::span<const Property>()) {
        if (record_->name(property) != name) continue;
        if (texts.empty() || texts.back().node != property.node) texts.push_back({property.node, {}});
        std::string& text = texts.back().text;
        if (!text.empty() && property.value_size > 0) text += separator;
        text += property_text(name, record_->value(property));
    }
    const auto own = std::ranges::lower_bound(texts, node, {}, &NodeText::node);
    if (own == texts.end() || own->node != node) return std::nullopt;
    return own->text;
}

std::string letter_of_old_label(std::size_t index) {
    return index < kSgfLetters.size() ? std::string(1, kSgfLetters[index]) : std::to_string(index + 1);
}

std::vector<MarkedPoint> markup_of(const Record& record, std::uint32_t node) {
    constexpr std::array<std::string_view, 5> kNames{"LB", "TR", "SQ", "CR", "MA"};
    std::map<Point, MarkedPoint> marked;
    const auto at = [&](Point point) -> MarkedPoint& {
        return marked.try_emplace(point, MarkedPoint{point}).first->second;
    };
    std::size_t old_labels = 0;
    for (const Property& property : record.properties_of(node)) {
        const std::string_view value = record.value(property);
        if (const auto point = record.name(property) == "L" ? parse_rectangle(value, record.size) : std::nullopt)
            at(point->top_left).label = letter_of_old_label(old_labels++);
        const auto* const name = std::ranges::find(kNames, record.name(property) == "M" ? "MA" : record.name(property));
        if (name == kNames.end()) continue;
        const std::size_t colon = *name == "LB" ? value.find(':') : std::string_view::npos;
        const std::optional<Region> region = parse_rectangle(value.substr(0, colon), record.size);
        if (!region) continue;
        if (*name != "LB") {
            for_each_point(region->size(), [&](Point point) {
                at(region->top_left + point).markup = static_cast<Markup>(name - kNames.begin());
            });
        } else if (colon != std::string_view::npos) {
            at(region->top_left).label = trim(property_text("LB", value.substr(colon + 1)));
        }
    }
    std::vector<MarkedPoint> list;
    list.reserve(marked.size());
    for (auto& [point, marks] : marked) list.push_back(std::move(marks));
    return list;
}

}  // namespace sgftally
