#pragma once

#include "go/record.hpp"

#include <map>
#include <optional>

namespace sgftally {

/// What a record's nodes say. A node may hold half a million properties and serve as many rows, so each name is
/// looked for once a game.
class NodeTexts {
public:
    /// Forgets the last record. `record` must live as long as it is asked about.
    void reset(const Record& record);

    /// Several values are joined by `separator`. Nothing if the node does not have the property.
    std::optional<std::string> property(std::string_view name, std::uint32_t node, char separator = ' ');

private:
    std::span<const Property> values(std::string_view name);

    const Record* record_ = nullptr;
    std::map<std::string, std::vector<Property>, std::less<>> by_name_;
};

}  // namespace sgftally
