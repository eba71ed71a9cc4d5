#pragma once

#include "go/kernel.hpp"

#include <map>
#include <optional>

namespace sgftally {

/// What a record says at a row. A node may hold half a million properties and serve as many rows,
/// so each name is looked for once a game.
class NodeTexts {
public:
    /// Forgets the last record. `record` must live as long as it is asked about.
    void reset(const Record& record);

    /// From the node or else the root. Several values are joined by spaces.
    std::string property(std::string_view name, std::uint32_t node);

    /// Repeats are joined by line breaks. Row 0 falls back on the root.
    std::string comment(const Step& step);

private:
    using Values = std::span<const Property>;

    Values values(std::string_view name);
    static Values of_node(Values values, std::uint32_t node);
    [[nodiscard]] std::string join(Values values, char separator) const;

    const Record* record_ = nullptr;
    std::map<std::string, std::vector<Property>, std::less<>> by_name_;
    std::optional<Values> comments_;
};

}  // namespace sgftally
