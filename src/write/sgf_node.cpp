#include "write/sgf_node.hpp"

#include "go/notation.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>

namespace sgftally {

namespace {

/// Whether `annotate` has written this line of a comment.
bool is_annotation(std::string_view line) {
    std::string shape(trim(line));
    std::erase_if(shape, is_digit);
    return shape == "Liberties: B , W ";
}

}  // namespace

bool has_property(const SgfNode& node, std::string_view name) {
    return std::ranges::count(node, name, &SgfProperty::name) > 0;
}

SgfNode::iterator property_or_new(SgfNode& node, std::string_view name) {
    const auto found = std::ranges::find(node, name, &SgfProperty::name);
    return found == node.end() ? node.insert(found, {name, {""}}) : found;
}

SgfNode root_properties(Size size) {
    return {{"GM", {"1"}}, {"FF", {"4"}}, {"CA", {"UTF-8"}}, {"SZ", {sgf_size(size)}}};
}

SgfNode setup_properties(const Position& added, const PointSet& cleared) {
    SgfNode properties{{"AB", {}}, {"AW", {}}, {"AE", {}}};
    for (const Color color : kColors) {
        std::vector<std::string>& values = properties[static_cast<std::size_t>(color)].values;
        for (const Point point : added.stones[color].points()) values.push_back(sgf_point(point));
    }
    // A diagram clears the whole board, so AE is written as runs.
    for (int row = 0; row < added.size.height; ++row) {
        for (std::uint64_t bits = cleared.row(row); bits != 0;) {
            const int first = std::countr_zero(bits);
            const int last = first + std::countr_one(bits >> first) - 1;
            properties.back().values.push_back(sgf_rectangle(Point::at(row, first), Point::at(row, last)));
            bits &= ~std::uint64_t{1} << last;
        }
    }
    std::erase_if(properties, [](const SgfProperty& property) { return property.values.empty(); });
    return properties;
}

void say_it_is_cut_off(SgfNode& root) {
    std::string& text = property_or_new(root, "GC")->values.front();
    text.append(text.empty() ? "" : "\n").append("The source of this record was cut off, so moves may be missing.");
}

void annotate(SgfNode& node, PerColor<std::uint16_t> liberties) {
    const auto comment = property_or_new(node, "C");
    const std::string old_text = unescape_sgf(comment->values.front());
    std::string text;
    for (const std::string_view line : split(old_text, '\n')) {
        if (!old_text.empty() && !is_annotation(line)) text.append(line).append("\n");
    }
    comment->values.front() =
        escape_sgf(fmt::format("{}Liberties: B {}, W {}", text, liberties[Color::black], liberties[Color::white]));
}

}  // namespace sgftally
