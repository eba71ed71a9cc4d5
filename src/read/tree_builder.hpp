// Turns nodes, as a file has them, into the lines of a `Record`.
#pragma once

#include "go/record.hpp"
#include "text/finding.hpp"

#include <utility>

namespace sgftally {

/// Links a node to its parent. It is needed only where the parent is not simply the node before it.
struct Edge {
    enum class Kind : std::uint8_t {
        variation,     ///< the first of its parent's variations is the first child
        continuation,  ///< it follows the diagrams that interrupted its line, and is the first child all the same
        diagram,       ///< never the first child, and it starts from the empty board
    };

    std::uint32_t node = 0;
    std::uint32_t parent = 0;
    Kind kind = Kind::variation;
};

/// Adds nodes to a record in file order, and keeps it within the limits on one game.
class TreeBuilder {
public:
    /// Makes the root. `begin` is where the game starts, for messages.
    TreeBuilder(Record& record, std::size_t begin);

    /// The node that the next one will follow.
    [[nodiscard]] std::uint32_t current() const { return current_; }

    /// Whether a `(` or a `)` has come since the last node.
    [[nodiscard]] bool after_open() const { return link_ == Edge::Kind::variation; }
    [[nodiscard]] bool after_close() const { return link_ == Edge::Kind::continuation; }

    /// Whether that `)` closed a variation with nodes that is no diagram. A node after it is one more variation.
    [[nodiscard]] bool after_variation() const { return after_close() && closed_variation_; }

    void add_node(Node node = {}) {
        const auto index = static_cast<std::uint32_t>(record_.nodes.size());
        if (link_ || index == kMaxNodes) [[unlikely]]
            link(index);
        record_.nodes.push_back(node);
        current_ = index;
    }

    /// Adds one node or more, each following the last, and returns the first one's index.
    std::uint32_t add_nodes(std::span<const Node> nodes) {
        add_node(nodes.front());
        const std::uint32_t first = current_;
        record_.nodes.insert(record_.nodes.end(), nodes.begin() + 1, nodes.end());
        if (record_.nodes.size() > kMaxNodes) refuse_nodes();
        current_ = static_cast<std::uint32_t>(record_.nodes.size() - 1);
        return first;
    }

    void open_variation();
    void close_variation();

    /// If the current node opens a variation, that variation is a commentary's diagram.
    void mark_diagram();

    void finish();

    [[noreturn]] void refuse_nodes() const;

    static constexpr std::size_t kMaxNodes = 5'000'000;
    static constexpr std::size_t kMaxVariations = 500'000;

private:
    void link(std::uint32_t index);

    Record& record_;
    std::size_t begin_;
    std::uint32_t current_ = 0;
    std::optional<Edge::Kind> link_;    ///< set by a `(` or a `)` since the last node
    std::optional<Edge> last_opening_;  ///< of the last node that followed a `(`
    struct OpenVariation {
        std::uint32_t fork;
        bool is_diagram;
    };
    std::vector<OpenVariation> open_;
    bool closed_variation_ = false;
    std::vector<Edge> edges_;
};

}  // namespace sgftally
