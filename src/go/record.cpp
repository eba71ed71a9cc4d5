#include "go/record.hpp"

namespace sgftally {
namespace {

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

}  // namespace sgftally
