#pragma once

#include <string>
#include <vector>

namespace sgftally {

/// Does what the words after the program's name ask for, and returns the exit status.
int run_program(std::vector<std::string> words);

}  // namespace sgftally
