#pragma once

#include "read/reading.hpp"

namespace sgftally {

/// Makes a record of one setup node. The text must be UTF-8.
void read_judge(Reading& reading);

}  // namespace sgftally
