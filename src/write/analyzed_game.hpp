// A game as SGF, with an engine's analysis of its main line.
#pragma once

#include "read/engine_reply.hpp"
#include "read/evaluation.hpp"
#include "write/sgf_writer.hpp"

namespace sgftally {

/// `analyses` has one for the start and one for each move. They take the place of any earlier analysis.
std::string analyzed_sgf(const Record& record, std::span<const Analysis> analyses, std::string_view engine,
                         const SgfStyle& style);

/// Whether every position of the main line has its lead, as in what `analyzed_sgf` gives.
bool is_analyzed(const Record& record);

}  // namespace sgftally
