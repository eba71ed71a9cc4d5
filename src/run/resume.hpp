// `analyze --resume`: passes over the games that an earlier run has finished, and loses none of them.
#pragma once

#include "commands/command.hpp"

namespace sgftally {

/// Wraps the work of `analyze`, which then gets only the games that are not finished in their outputs.
///
/// Where each game has a file, a finished file is left alone. Where a file holds all the games of an input, it is
/// written again, with the finished games as they were and the new ones among them.
Work resuming(const Request& request, const Work& analyze, Sink& sink);

}  // namespace sgftally
