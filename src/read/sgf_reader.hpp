#pragma once

#include "read/reading.hpp"

namespace sgftally {

void read_sgf(Reading& reading);

}  // namespace sgftally
