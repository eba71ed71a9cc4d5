// The built-in network's analysis of a game, for `analyze` and for --evaluate.
#pragma once

#include "commands/request.hpp"
#include "commands/work.hpp"
#include "network/game_review.hpp"

namespace sgftally {

/// Throws `UsageError` if the program was built without the network.
void require_network();

/// Follows a command's own preparation, and completes the request for --evaluate.
void prepare_evaluating(Request& request);

/// One for each row of the main line.
std::vector<Analysis> analyze_with_network(CurrentGame& game, const Request& request, Sink& sink);

// The two ends of that, for whoever carries out the `GameReview` in between.
network::TurnedGame game_to_review(CurrentGame& game, const Request& request);
std::vector<Analysis> analyses_of(std::vector<network::Judgement> judgements);

/// The terms by which the main line is evaluated. It warns if the record's are in doubt.
Terms terms_of_analysis(CurrentGame& game, const Counting& counting);

/// The command's work, with what --evaluate adds to it.
Work work_for(const Request& request, Sink& sink);

}  // namespace sgftally
