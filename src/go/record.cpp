#include "go/record.hpp"

#include <algorithm>

namespace sgftally {
namespace {

template <class T>
std::span<const T> of_nodes(const std::vector<T>& sorted, std::uint32_t begin, std::uint32_t end) {
    const auto first = std::ranges::lower_bound(sorted, begin, {}, &T::node);
    return {first, std::ranges::lower_bound(first, sorted.end(), end, {}, &T::node)};
}

}  // namespace

void Record::clear() {
    size = {};
    nodes.clear();
    lines.clear();
    setup.clear();
    bad_points.clear();
    properties.clear();
    text.clear();
}

void Record::add_property(std::uint32_t node, std::string_view name, std::string_view escaped_value) {
    const auto append = [this](std::string_view part) {
        text += part;
        return static_cast<std::uint32_t>(text.size() - part.size());
    };
    // The values of a list share their name, which may be long.
    const bool same_name = !properties.empty() && this->name(properties.back()) == name;
    const std::uint32_t name_begin = same_name ? properties.back().name_begin : append(name);
    properties.push_back({node, name_begin, static_cast<std::uint32_t>(name.size()), append(escaped_value),
                          static_cast<std::uint32_t>(escaped_value.size())});
}

std::span<const Setup> Record::setup_of(std::uint32_t node) const { return of_nodes(setup, node, node + 1); }

std::span<const BadPoint> Record::bad_points_of(std::uint32_t node) const {
    return of_nodes(bad_points, node, node + 1);
}

std::span<const Property> Record::properties_of(std::uint32_t node) const {
    return of_nodes(properties, node, node + 1);
}

std::span<const Property> Record::properties_of(const Line& line) const {
    return of_nodes(properties, line.begin, line.end);
}

}  // namespace sgftally
