// Living beside the interpreter: its lock, its signals and its end.
#pragma once

#include <pybind11/pybind11.h>

#include <functional>

namespace sgftally {

/// A consumer of Arrow streams may have threads of its own. They never take the GIL here, since whoever holds it may be
/// waiting for them.
bool is_pythons_thread();

/// Makes a call to Python's C interface that may take the GIL. Once the interpreter is ending, that would end a daemon
/// thread by unwinding through code that cannot allow it; so the thread sleeps for good instead, as in Python 3.14.
void call_or_sleep(const std::function<void()>& call);

/// Runs `action` with the GIL, on a thread of Python's that may have it already.
void with_gil(const std::function<void()>& action);

/// Runs `action` without the GIL, on any thread.
void without_gil(const std::function<void()>& action);

/// Makes Python raise `exception` on this thread as soon as it runs again, in place of any other. Arrow's interface
/// carries only an error's text, so a signal handler's SystemExit would else become the consumer's own exception.
/// Needs the GIL.
void raise_in_caller(pybind11::object exception);

/// Tells a consumer's own threads of Ctrl-C. DuckDB's main thread cannot run Python's handlers while one of those
/// waits for a batch. This has no handler of its own: it listens on Python's wakeup descriptor, if that is free.
class InterruptWatch {
public:
    /// Needs the GIL. It watches only while Ctrl-C is sure to raise KeyboardInterrupt. Only the main thread can take
    /// the descriptor, so on another it watches only if there is a watch already.
    InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;
    ~InterruptWatch();

    /// Whether Ctrl-C has come since the watch began, which may be well before a busy thread first asks. Any thread
    /// may.
    [[nodiscard]] bool has_come() const;

private:
    bool is_watching_ = false;
    unsigned earlier_interrupts_ = 0;
};

}  // namespace sgftally
