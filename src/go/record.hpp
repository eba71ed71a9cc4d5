// The one model that every format is read into.
#pragma once

#include "go/point.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sgftally {

struct Sentence;  // of text/sentence.hpp; a record only carries one

/// A node holds one move at most.
struct Node {
    enum Flag : std::uint8_t {
        has_setup = 1,      ///< see `Record::setup`
        has_bad_point = 2,  ///< see `Record::bad_points`
        forks = 4,          ///< another line branches off here
    };

    std::uint32_t offset = 0;  ///< where its move stands in the text that was read
    Move move;
    std::uint8_t flags = 0;
};

/// A rectangle of stones added, or with `Color::none` removed, before the node's move.
struct Setup {
    std::uint32_t node = 0;
    Region region;
    Color color = Color::none;
};

/// A value that should have been a point. It is reported when its line is replayed.
struct BadPoint {
    std::uint32_t node = 0;
    std::uint32_t offset = 0;
    bool is_move = false;
    std::string quoted;  ///< the value, for the message
};

/// A character of the record's text that could not be read. It is reported if that text is written out.
struct DamagedText {
    std::uint32_t offset = 0;  ///< of its value, in the text that was read
    std::string context;       ///< its U+FFFD and the letters on both sides, to look for in the output
};

/// One value of one property. Both are UTF-8 in `Record::text`, and the value keeps its SGF escapes.
struct Property {
    std::uint32_t node = 0;
    std::uint32_t name_begin = 0;
    std::uint32_t name_size = 0;
    std::uint32_t value_begin = 0;
    std::uint32_t value_size = 0;
};

/// The nodes that a variation does not share with its parent. The parent has a lower number.
struct Line {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t parent = 0;
    std::uint32_t fork = 0;          ///< the parent's node that it follows
    std::uint32_t moves_before = 0;  ///< the moves that it shares
    std::uint32_t moves = 0;         ///< the number of its last move
    bool from_empty_board = true;    ///< the main line, or a commentary's diagram
};

struct NodeRange {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// Those items of a list that is sorted by node which belong to the nodes from `begin` to before `end`.
template <class T>
std::span<const T> of_nodes(const std::vector<T>& sorted, std::uint32_t begin, std::uint32_t end) {
    const auto first = std::ranges::lower_bound(sorted, begin, {}, &T::node);
    return {first, std::ranges::lower_bound(first, sorted.end(), end, {}, &T::node)};
}

/// A game tree without pointers. Node 0 is the root, and the nodes stand line after line.
/// `setup`, `bad_points` and `properties` are sorted by node.
struct Record {
    Size size;
    std::vector<Node> nodes;
    std::vector<Line> lines;
    std::vector<Setup> setup;  ///< within a node: Black, White, then removals
    std::vector<BadPoint> bad_points;
    std::vector<Property> properties;  ///< only those that the command asked for
    std::string text;
    std::vector<DamagedText> damaged_texts;
    std::shared_ptr<const Sentence> encoding_doubt;  ///< why `text` may be garbled; null if there is no such reason
    bool allows_suicide = false;                     ///< by its RU
    bool is_from_fox = false;  ///< the Fox server wrote it, so KM, HA and RE have its own meanings
    bool is_cut_off = false;

    /// Keeps the memory for the next game.
    void clear();

    void add_property(std::uint32_t node, std::string_view name, std::string_view escaped_value) {
        properties.push_back({node, length(text), length(name), length(text) + length(name), length(escaped_value)});
        text.append(name).append(escaped_value);
    }

    /// A further value of the last property. It shares the name, which may be long.
    void add_value(std::string_view escaped_value) {
        const Property last = properties.back();
        properties.push_back({last.node, last.name_begin, last.name_size, length(text), length(escaped_value)});
        text += escaped_value;
    }

    [[nodiscard]] std::string_view name(const Property& property) const {
        return std::string_view(text).substr(property.name_begin, property.name_size);
    }
    [[nodiscard]] std::string_view value(const Property& property) const {
        return std::string_view(text).substr(property.value_begin, property.value_size);
    }

    /// All the nodes of a line, from the root or from where a diagram starts.
    [[nodiscard]] std::vector<NodeRange> path_of(std::uint32_t line) const;

    /// The line whose own nodes include this one.
    [[nodiscard]] std::uint32_t line_of(std::uint32_t node) const;

    /// Nothing for the root, and for the first node of a diagram.
    [[nodiscard]] std::optional<std::uint32_t> parent_of(std::uint32_t node) const;

    [[nodiscard]] auto setup_of(std::uint32_t node) const { return of_nodes(setup, node, node + 1); }
    [[nodiscard]] auto properties_of(std::uint32_t node) const { return of_nodes(properties, node, node + 1); }

private:
    static std::uint32_t length(std::string_view text) { return static_cast<std::uint32_t>(text.size()); }
};

}  // namespace sgftally
