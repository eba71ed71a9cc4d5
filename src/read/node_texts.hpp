// The comments and other properties of a record's nodes, as plain text.
#pragma once

#include "go/record.hpp"

#include <map>

namespace sgftally {

/// What a record's nodes say. A node may hold half a million properties and serve as many rows, so each name is looked
/// for, and its values decoded, once a game.
class NodeTexts {
public:
    /// Forgets the last record. `record` must live as long as it is asked about.
    void reset(const Record& record);

    /// Several values are joined by `separator`. Nothing if the node does not have the property. The text is good until
    /// the next `reset`.
    std::optional<std::string_view> property(std::string_view name, std::uint32_t node, char separator = ' ');

private:
    struct NodeText {
        std::uint32_t node;
        std::string text;
    };

    [[nodiscard]] std::vector<NodeText> collect(std::string_view name, char separator) const;

    const Record* record_ = nullptr;
    std::map<std::pair<std::string, char>, std::vector<NodeText>> texts_;  ///< by name and separator
};

}  // namespace sgftally
