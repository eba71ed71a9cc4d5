// The person at the other end, if there is one.
#pragma once

#include <optional>
#include <string>

namespace sgftally {

/// Nothing if the variable is not set.
std::string_view environment(const char* name);

/// Keeps a file from getting the number of a standard stream that is closed, and with it that stream's text.
void reserve_standard_streams();

bool names_terminal(const std::string& path);

/// Of standard output's terminal, else COLUMNS, else 80.
std::size_t terminal_width();

/// If standard input is a terminal, says so and reads from it: two lines of judge input, or anything else to its end.
std::optional<std::string> read_typed_input();

}  // namespace sgftally
