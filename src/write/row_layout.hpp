#pragma once

#include "write/cell.hpp"

#include <vector>

namespace sgftally {

/// All of a table's text but its cells. For `TableFormat::table` it parts cells by tabs, which `Aligner` lines up.
struct RowLayout {
    RowLayout(const std::vector<std::string>& names, const TableStyle& style);

    std::string header;
    std::vector<std::string> before;  ///< each cell
    std::string end;
};

}  // namespace sgftally
