// What the commands share on the way from options to a plan. Mistakes throw `UsageError`.
#pragma once

#include "cli/commands.hpp"

namespace sgftally {

Plan make_plan(const Command& command, const Options& options);

/// Whether text for this stream is to be coloured.
bool wants_color(const Options& options, bool is_terminal);

ReplayOptions replay_options(const Options& options, MoveRange default_moves);

/// For commands that follow one line.
void refuse_all_variations(const Command& command, const Options& options);

/// For commands that give one position.
void refuse_move_range(const Command& command, const Options& options);

template <class Writer, class... Args>
void use_writer(Plan& plan, const Args&... args) {
    plan.make_writer = [=] { return std::make_unique<Writer>(args...); };
}

}  // namespace sgftally
