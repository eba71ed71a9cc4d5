// The columns that every table of a game's rows has. They read `GameRows`.
#pragma once

#include "table/facts.hpp"

namespace sgftally {

/// `file` and `game`.
std::span<const Column> origin_columns();

/// `variation` and `parent_variation`.
std::span<const Column> line_columns();

/// The board's size and the game information.
std::span<const Column> info_columns();

/// What a replay of the whole line gives, and the root's properties.
std::span<const Column> summary_columns();

/// For `prop:XX`: from the node, or else the root.
std::string_view property_or_roots(Facts& facts, std::string_view name, std::uint32_t node);

}  // namespace sgftally
