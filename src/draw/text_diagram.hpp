#pragma once

#include "draw/text_pictures.hpp"

namespace sgftally {

/// The last move stands in ( ), and a point that the record marks in [ ].
std::string diagram_as_text(const Diagram& diagram, const Screen& screen);

// Samples for a legend, three cells wide.
std::string spot_as_text(const Spot& spot, const Screen& screen);
std::string brackets_as_text(std::string_view brackets, const Screen& screen);

}  // namespace sgftally
