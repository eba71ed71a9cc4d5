#include "read/markup.hpp"

#include "go/notation.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

#include <map>

namespace sgftally {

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
