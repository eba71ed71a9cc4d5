// What may stand in the name of a file.
#pragma once

#include <string>
#include <string_view>

namespace sgftally {

/// Whether Windows refuses this character in a file's name.
bool is_forbidden_on_windows(char byte);

/// A file's name, changed if Windows would take it for a device, or drop a dot or a blank from its end.
std::string unreserved_on_windows(std::string name);

}  // namespace sgftally
