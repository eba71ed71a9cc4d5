// The marks and labels that a record puts on the board.
#pragma once

#include "go/record.hpp"

namespace sgftally {

/// TR, SQ, CR, and MA or the older M.
enum class Markup : std::uint8_t { none, triangle, square, circle, cross };

struct MarkedPoint {
    Point point;
    Markup markup = Markup::none;
    std::string label{};  ///< from LB: one line of UTF-8, as the record has it
};

/// FF[3] and its forerunners list points under L, to be lettered in turn. This is the label of the one at `index`.
std::string letter_of_old_label(std::size_t index);

/// Those of one node, each point once, in reading order. What is no point of the board is left out.
std::vector<MarkedPoint> markup_of(const Record& record, std::uint32_t node);

}  // namespace sgftally
