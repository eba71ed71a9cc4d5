#include "python/interpreter.hpp"

#include "system/system.hpp"

#include <chrono>
#include <csignal>
#include <thread>

namespace sgftally {
namespace {

namespace py = pybind11;

/// The pipe to which Python writes the number of each signal that it gets.
struct Wakeups {
    std::array<int, 2> ends{-1, -1};
    std::optional<unsigned> made_at;  ///< the `fork_count` then, since a child must not read its parent's pipe
    std::atomic<unsigned> watches = 0;
    std::atomic<unsigned> interrupts = 0;
};

Wakeups& wakeups() {
    static Wakeups the_one;
    return the_one;
}

unsigned count_interrupts() {
    while (const std::optional<char> signal = read_from_pipe(wakeups().ends[0])) {
        if (signal == SIGINT) ++wakeups().interrupts;
    }
    return wakeups().interrupts;
}

/// Makes `wanted` the wakeup descriptor, unless it is another's, as asyncio's may be. Only the main thread can.
bool set_wakeup(int wanted) {
    const py::object set = py::module_::import("_signal").attr("set_wakeup_fd");
    const int earlier = set(wanted, py::arg("warn_on_full_buffer") = false).cast<int>();
    const bool is_free = earlier == -1 || earlier == wakeups().ends[1];
    if (!is_free) set(earlier);
    return is_free;
}

/// Python calls this on its main thread, from C, so an error must be returned and not thrown.
int free_wakeup(void* /*nothing*/) try {
    if (wakeups().watches == 0) set_wakeup(-1);
    return 0;
} catch (py::error_already_set& error) {
    error.restore();
    return -1;
}

}  // namespace

bool is_pythons_thread() { return Py_IsInitialized() != 0 && PyGILState_GetThisThreadState() != nullptr; }

void call_or_sleep(const std::function<void()>& call) {
    const auto sleep = [](const void* /*anything*/) {
        for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    };
    std::unique_ptr<const void, decltype(sleep)> on_unwinding(&call, sleep);
    call();
    std::ignore = on_unwinding.release();
}

void with_gil(const std::function<void()>& action) {
    PyGILState_STATE state{};
    call_or_sleep([&] { state = PyGILState_Ensure(); });
    const auto release = [](const PyGILState_STATE* taken) { PyGILState_Release(*taken); };
    const std::unique_ptr<PyGILState_STATE, decltype(release)> at_end(&state, release);
    action();
}

void without_gil(const std::function<void()>& action) {
    const auto retake = [](PyThreadState* thread) { call_or_sleep([thread] { PyEval_RestoreThread(thread); }); };
    const bool has_gil = is_pythons_thread() && PyGILState_Check() != 0;
    const std::unique_ptr<PyThreadState, decltype(retake)> at_end(has_gil ? PyEval_SaveThread() : nullptr, retake);
    action();
}

void raise_in_caller(py::object exception) {
    // A trace function is the one hook that Python calls before any `except` sees the consumer's exception.
    struct Waiting {
        py::object exception;
        Py_tracefunc earlier_function;
        py::object earlier_argument;
    };
    const auto raise_once = [](PyObject* capsule, PyFrameObject* /*frame*/, int /*event*/, PyObject* /*value*/) {
        const Waiting waiting = *py::reinterpret_borrow<py::capsule>(capsule).get_pointer<Waiting>();
        PyEval_SetTrace(waiting.earlier_function, waiting.earlier_argument.ptr());
        PyErr_SetObject(py::type::handle_of(waiting.exception).ptr(), waiting.exception.ptr());
        return -1;
    };
    const PyThreadState* const thread = PyThreadState_Get();
    const py::capsule waiting(
        new Waiting{std::move(exception), thread->c_tracefunc, py::reinterpret_borrow<py::object>(thread->c_traceobj)},
        [](void* own) { delete static_cast<Waiting*>(own); });
    PyEval_SetTrace(raise_once, waiting.ptr());
}

InterruptWatch::InterruptWatch() {
    // These functions are written in C, and during them no other thread can get the GIL.
    const py::module_ signals = py::module_::import("_signal");
    if (!signals.attr("getsignal")(SIGINT).is(signals.attr("default_int_handler"))) return;
    Wakeups& own = wakeups();
    try {
        if (own.made_at != fork_count()) {
            set_wakeup(-1);
            const std::optional<std::array<int, 2>> ends = open_pipe();
            if (!ends) return;
            own.ends = *ends;
            own.made_at = fork_count();
        }
        is_watching_ = set_wakeup(own.ends[1]);
    } catch (const py::error_already_set& error) {
        if (!error.matches(PyExc_ValueError)) throw;  // which says that this is not the main thread
        is_watching_ = own.watches > 0 && own.made_at == fork_count();
    }
    if (!is_watching_) return;
    ++own.watches;
    earlier_interrupts_ = count_interrupts();
}

InterruptWatch::~InterruptWatch() {
    if (is_watching_ && --wakeups().watches == 0 && Py_IsInitialized() != 0) Py_AddPendingCall(free_wakeup, nullptr);
}

bool InterruptWatch::has_come() const { return is_watching_ && count_interrupts() != earlier_interrupts_; }

}  // namespace sgftally
