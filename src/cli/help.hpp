// What --help and `--columns help` print. The man page shares the texts about the program.
#pragma once

#include "commands/command.hpp"

namespace sgftally {

inline constexpr std::string_view kVersion = SGFTALLY_VERSION;
inline constexpr std::string_view kPurpose = "liberty totals for Go game records";
inline constexpr std::string_view kAbout =
    "A colour's liberty total is the number of empty points that touch at least one of its stones. An INPUT is a "
    "file, a folder, an archive, or - for standard input, which is also the default. SGF, GIB, NGF, UGF, diagrams and "
    "two-line judge input are told apart by their content.";

std::string general_help();
std::string command_help(const Command& command);
std::string columns_help(const Table& table);

}  // namespace sgftally
