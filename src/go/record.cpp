#include "go/record.hpp"

#include <algorithm>

namespace sgftally {
namespace {

template <class T>
std::span<const T> of_nodes(const std::vector<T>& sorted, std::uint32_t begin, std::uint32_t end) {
    const auto first = std::ranges::lower_bound(sorted, begin, {}, &T::node);
    return {first, std::ranges::lower_bound(first, sorted.end(), end, {}, &T::node)};
}

std::uint32_t length(std::string_view text) { return static_cast<std::uint32_t>(text.size()); }

}  // namespace

void Record::clear() {
    size = {};
    nodes.clear();
    lines.clear();
    setup.clear();
    bad_points.clear();
    properties.clear();
    text.clear();
    damaged_texts.clear();
    encoding_doubt.clear();
    allows_suicide = is_cut_off = false;
}

void Record::add_property(std::uint32_t node, std::string_view name, std::string_view escaped_value) {
    properties.push_back({node, length(text), length(name), length(text) + length(name), length(escaped_value)});
    text.append(name).append(escaped_value);
}

void Record::add_value(std::string_view escaped_value) {
    const Property last = properties.back();
    properties.push_back({last.node, last.name_begin, last.name_size, length(text), length(escaped_value)});
    text += escaped_value;
}

std::vector<NodeRange> Record::path_of(std::uint32_t line) const {
    std::vector<NodeRange> path{{lines[line].begin, lines[line].end}};
    for (const Line* part = &lines[line]; !part->from_empty_board; part = &lines[part->parent])
        path.push_back({lines[part->parent].begin, part->fork + 1});
    std::ranges::reverse(path);
    return path;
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
