// Ctrl-C, for threads that may not ask Python about it. DuckDB reads on such a thread, and cannot end a query while
// that thread waits for a batch.
#pragma once

namespace sgftally {

/// From here on, Ctrl-C is counted on its way to Python. Needs the GIL.
void watch_interrupts();

/// Any thread may ask.
unsigned count_of_interrupts();

}  // namespace sgftally
