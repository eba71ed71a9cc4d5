#pragma once

#include "read/game_info.hpp"
#include "write/sgf_node.hpp"

namespace sgftally {

/// Gives the properties of a record's nodes, repaired to FF[4]. It leaves out those that the writer makes from the
/// `Record` itself: GM, FF, CA, SZ, moves and setup.
class SgfRepairer {
public:
    SgfRepairer(const Record& record, bool from_server);

    /// Each name comes once, in the order of the source.
    [[nodiscard]] SgfNode properties_of(std::uint32_t node) const;

private:
    /// Nothing if the property is to be left out.
    [[nodiscard]] std::string_view name_of(const Property& property) const;

    /// Writes what Fox means by KM, HA and RE in the standard way, so that any program reads it rightly.
    void translate_fox(std::uint32_t node, SgfNode& properties) const;

    /// Returns whether the property is worth keeping.
    [[nodiscard]] bool repair(SgfProperty& property) const;

    const Record& record_;
    bool from_server_;
    bool lacks_handicap_;                           ///< any usual handicap would be implied
    std::vector<std::string_view> standard_names_;  ///< those of EV, DT and KM that the record has
    mutable GameInfo info_;
    bool is_ff4_ = false;
};

}  // namespace sgftally
