#pragma once

#include "read/reading.hpp"

namespace sgftally {

void read_gib(Reading& reading);
void read_ngf(Reading& reading);
void read_ugf(Reading& reading);

}  // namespace sgftally
