#include "read/markup.hpp"

#include "go/notation.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

#include <map>

namespace sgftally {
namespace {

Markup markup_named(std::string_view name) {
    if (name == "TR") return Markup::triangle;
    if (name == "SQ") return Markup::square;
    if (name == "CR") return Markup::circle;
    if (name == "MA" || name == "M") return Markup::cross;
    return Markup::none;
}

}  // namespace

std::string letter_of_old_label(std::size_t index) {
    return index < kSgfLetters.size() ? std::string(1, kSgfLetters[index]) : std::to_string(index + 1);
}

std::vector<MarkedPoint> markup_of(const Record& record, std::uint32_t node) {
    std::map<Point, MarkedPoint> marked;
    const auto at = [&](Point point) -> MarkedPoint& {
        return marked.try_emplace(point, MarkedPoint{point}).first->second;
    };
    std::size_t old_labels = 0;
    for (const Property& property : record.properties_of(node)) {
        const std::string_view value = record.value(property);
        const std::string_view name = record.name(property);
        if (name == "L") {
            const std::optional<Region> place = parse_rectangle(value, record.size);
            if (!place) continue;
            at(place->top_left).label = letter_of_old_label(old_labels);
            ++old_labels;
        } else if (name == "LB") {
            const std::size_t colon = value.find(':');
            const std::optional<Region> place = parse_rectangle(value.substr(0, colon), record.size);
            if (!place || colon == std::string_view::npos) continue;
            at(place->top_left).label = trim(property_text("LB", value.substr(colon + 1)));
        } else if (const Markup markup = markup_named(name); markup != Markup::none) {
            const std::optional<Region> region = parse_rectangle(value, record.size);
            if (!region) continue;
            for_each_point(region->size(), [&](Point point) { at(region->top_left + point).markup = markup; });
        }
    }
    std::vector<MarkedPoint> list;
    list.reserve(marked.size());
    for (auto& [point, marks] : marked) list.push_back(std::move(marks));
    return list;
}

}  // namespace sgftally
