#pragma once

#include "draw/text_pictures.hpp"
#include "request/commands.hpp"

namespace sgftally {

/// One of `formats` (`a|b`): from --format, else from the extension of --output, else nothing.
/// Throws `UsageError` for an extension that promises another kind of file.
std::optional<std::string> chosen_format(const Request& request, std::string_view formats);

/// ".csv" for "csv".
std::string extension_of(std::string_view format);

/// For a picture in the format "text"; nothing for "svg".
std::optional<Screen> screen_for(const Request& request, std::string_view format);

}  // namespace sgftally
