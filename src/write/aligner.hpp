#pragma once

#include "table/table.hpp"

namespace sgftally {

/// Lines up rows whose cells are separated by tabs. It works block by block to keep memory constant,
/// so a column can widen further down a very long table.
class Aligner {
public:
    /// Numbers stand to the right.
    explicit Aligner(std::vector<ChosenColumn> fields) : fields_(std::move(fields)), widths_(fields_.size()) {}

    /// Takes whole rows, and returns those that are ready.
    std::string add(std::string_view rows);

    /// Returns the rest.
    std::string finish();

private:
    std::vector<ChosenColumn> fields_;
    std::vector<std::size_t> widths_;
    std::vector<std::string> rows_;
    std::size_t bytes_ = 0;
};

}  // namespace sgftally
