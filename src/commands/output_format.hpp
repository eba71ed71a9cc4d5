// How commands choose the format of their output, in `prepare`.
#pragma once

#include "commands/command.hpp"

namespace sgftally {

/// One of `formats` (`a|b`): from --format, else from the extension of --output, else nothing.
/// An extension that promises another kind of file is refused.
std::optional<std::string> chosen_format(const Request& request, std::string_view formats);

/// Sets `screen` if the format is text, and else refuses --ascii.
void prepare_screen(Request& request);

/// For a command that writes games or positions: selects by the columns of `summary`, and defaults to the last move.
void prepare_games(Request& request, std::string format);

}  // namespace sgftally
