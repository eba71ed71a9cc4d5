// How one thread stops a run whose other threads are waiting for input, or are deep in a long game.
#pragma once

#include <atomic>
#include <exception>

namespace sgftally {

/// Unwinds a thread whose run has been asked to stop. It is no `Error`, so nothing on the way reports it.
struct Stopped : std::exception {};

/// The flag that stops the run on which this thread works, if there is one.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): or it would have to be handed to every loop
inline thread_local const std::atomic<bool>* stop_flag = nullptr;

inline void stop_if_asked() {
    if (stop_flag != nullptr && stop_flag->load(std::memory_order_relaxed)) throw Stopped();
}

}  // namespace sgftally
