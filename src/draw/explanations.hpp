// The sums behind a liberty total and a score, in words.
#pragma once

#include "go/notation.hpp"
#include "score/score.hpp"
#include "text/sentence.hpp"

namespace sgftally {

/// Lines that work both totals out, stone by stone.
std::vector<Sentence> explain_totals(const Position& position, Coords coords);

/// Lines that add each side's points up, give the result, and say what it rests on.
std::vector<std::string> explain_score(const Score& score, Coords coords);

}  // namespace sgftally
