#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sgftally {

/// Lines up rows whose cells are parted by tabs. It works block by block to keep memory constant,
/// so a column can widen further down a very long table.
class Aligner {
public:
    explicit Aligner(std::vector<bool> to_the_right)
        : to_the_right_(std::move(to_the_right)), widths_(to_the_right_.size()) {}

    /// Takes whole rows, and returns those that are ready.
    std::string add(std::string_view rows);

    /// Returns the rest.
    std::string finish();

private:
    std::vector<bool> to_the_right_;
    std::vector<std::size_t> widths_;
    std::vector<std::string> rows_;
    std::size_t bytes_ = 0;
};

}  // namespace sgftally
