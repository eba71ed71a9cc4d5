// The properties of one node, repaired to FF[4].
#pragma once

#include "go/position.hpp"
#include "go/record.hpp"

#include <optional>

namespace sgftally {

struct SgfProperty {
    std::string_view name;
    std::vector<std::string> values;  ///< escaped
};

using SgfNode = std::vector<SgfProperty>;

/// Gives the properties of a record's nodes, except those that come from its model: root, moves and setup.
class SgfRepairer {
public:
    SgfRepairer(const Record& record, bool from_server);

    /// Each name comes once, in the order of the source.
    [[nodiscard]] SgfNode properties_of(std::uint32_t node) const;

private:
    /// Nothing if the property is to be left out.
    [[nodiscard]] std::string_view name_of(const Property& property) const;
    [[nodiscard]] bool repair(SgfProperty& property) const;

    const Record& record_;
    bool from_server_;
    bool lacks_handicap_;                           ///< any usual handicap would be implied
    std::vector<std::string_view> standard_names_;  ///< those of EV, DT and KM that the record has
    bool from_fox_ = false;
    bool is_ff4_ = false;
};

/// GM, FF, CA and SZ.
SgfNode root_properties(Size size);

/// AB and AW for the stones of `added`, and AE for `cleared`.
SgfNode setup_properties(const Position& added, const PointSet& cleared = {});

/// Adds a line to GC, so that the repair does not hide the loss.
void say_it_is_cut_off(SgfNode& root);

/// Puts the totals on the last line of the comment, in place of those from an earlier run.
void annotate(SgfNode& node, PerColor<std::uint16_t> liberties);

}  // namespace sgftally
