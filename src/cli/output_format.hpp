#pragma once

#include "cli/commands.hpp"

namespace sgftally {

/// One of `formats` (`a|b`): from --format, else from the extension of --output, else nothing.
/// Throws `UsageError` for an extension that promises another kind of file.
std::optional<std::string> chosen_format(const Command& command, const Options& options, std::string_view formats);

/// ".csv" for "csv".
std::string extension_of(std::string_view format);

/// For a format that `TableFormat` has.
TableStyle table_style(std::string_view format, const Options& options, const Plan& plan);

}  // namespace sgftally
