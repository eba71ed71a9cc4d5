// The files that are installed beside the program. They are made from its own tables, so they cannot go stale.
#pragma once

#include <string>

namespace sgftally {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace sgftally
