// The evaluations that KaTrain, analyze-sgf and KataGo write into comments.
#pragma once

#include "read/evaluation.hpp"

namespace sgftally {

/// Adds what a comment says to `known`.
void read_review_comment(std::string_view comment, Size size, Evaluation& known);

}  // namespace sgftally
