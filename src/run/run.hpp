// The one entry point, for the command line, for Python and for bytes in memory.
#pragma once

#include "commands/command.hpp"
#include "input/walker.hpp"

namespace sgftally {

/// Carries the request out on all the inputs. What went wrong has been reported to the sink, and is in the counts.
/// Results and messages are the same on any number of threads.
Counts run(const Request& request, const Inputs& inputs, Sink& sink);

/// The same, with other work in place of the command's.
Counts run(const Request& request, const Work& work, const Inputs& inputs, Sink& sink);

/// The environment of an ordinary process. It reads patterns from files, and has the kernel that SGFTALLY_KERNEL names.
/// Throws `UsageError`.
Environment process_environment();

/// KataGo is started by the first query. Its progress goes to the sink.
std::shared_ptr<Engine> make_katago(const EngineOptions& options, Sink& sink);

/// The pattern that a diagram or a record stands for. `name` is for messages. Throws `UsageError`.
Pattern parse_pattern(const std::string& name, std::string_view bytes, Size judge_size);

}  // namespace sgftally
