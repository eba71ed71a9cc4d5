#pragma once

#include <thread>

namespace sgftally {

/// The cores that this process may use.
unsigned usable_cores();

/// Linux often queues a new thread behind its maker, and takes some milliseconds to notice an idle core.
/// This moves it off the caller's core at once, and leaves it free to go anywhere afterwards.
void move_to_other_core(std::thread::native_handle_type thread);

}  // namespace sgftally
