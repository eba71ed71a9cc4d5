#include "go/record.hpp"

namespace sgftally {

void Record::clear() {
    size = {};
    nodes.clear();
    lines.clear();
    setup.clear();
    bad_points.clear();
    properties.clear();
    text.clear();
    damaged_texts.clear();
    encoding_doubt.reset();
    allows_suicide = false;
    is_from_fox = false;
    is_cut_off = false;
}

std::vector<NodeRange> Record::path_of(std::uint32_t line) const {
    std::vector<NodeRange> path{{lines[line].begin, lines[line].end}};
    for (const Line* part = &lines[line]; !part->from_empty_board; part = &lines[part->parent])
        path.push_back({lines[part->parent].begin, part->fork + 1});
    std::ranges::reverse(path);
    return path;
}

std::uint32_t Record::line_of(std::uint32_t node) const {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(lines, node, {}, &Line::end) - lines.begin());
}

std::optional<std::uint32_t> Record::parent_of(std::uint32_t node) const {
    const Line& line = lines[line_of(node)];
    if (node > line.begin) return node - 1;
    return line.from_empty_board ? std::nullopt : std::optional(line.fork);
}

}  // namespace sgftally
