// A node as it is to be written.
#pragma once

#include "go/position.hpp"

#include <string>
#include <vector>

namespace sgftally {

struct SgfProperty {
    std::string_view name;
    std::vector<std::string> values;  ///< escaped
};

using SgfNode = std::vector<SgfProperty>;

bool has_property(const SgfNode& node, std::string_view name);

/// The property of that name, which is added with an empty value if the node lacks it.
SgfNode::iterator property_or_new(SgfNode& node, std::string_view name);

/// GM, FF, CA and SZ.
SgfNode root_properties(Size size);

/// AB and AW for the stones of `added`, and AE for `cleared`.
SgfNode setup_properties(const Position& added, const PointSet& cleared = {});

/// Adds a line to GC, so that the repair does not hide the loss.
void say_it_is_cut_off(SgfNode& root);

/// Puts the totals on the last line of the comment, in place of those from an earlier run.
void annotate(SgfNode& node, PerColor<std::uint16_t> liberties);

}  // namespace sgftally
