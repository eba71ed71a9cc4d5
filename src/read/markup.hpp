// The labels and marks that a record puts on the board.
#pragma once

#include "go/record.hpp"

namespace sgftally {

/// TR, SQ, CR and MA.
enum class Markup : std::uint8_t { none, triangle, square, circle, cross };

struct MarkedPoint {
    Point point;
    Markup markup = Markup::none;
    std::string label{};  ///< from LB: one line of UTF-8, as the record has it
};

/// Those of one node, each point once, in reading order. What is no point of the board is left out.
std::vector<MarkedPoint> markup_of(const Record& record, std::uint32_t node);

}  // namespace sgftally
