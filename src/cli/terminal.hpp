// The person at the other end, if there is one.
#pragma once

#include <optional>
#include <string>

namespace sgftally {

/// Whether text for a stream is to be coloured. `choice` is that of --color.
bool wants_color(std::string_view choice, bool is_terminal);

/// Keeps a file from getting the number of a standard stream that is closed, and with it that stream's text.
void reserve_standard_streams();

bool names_terminal(const std::string& path);

/// Of standard output's terminal, else COLUMNS, else 80.
std::size_t terminal_width();

/// If standard input is a terminal, says so and reads from it: two lines of judge input, or anything else to its end.
std::optional<std::string> read_typed_input();

}  // namespace sgftally
