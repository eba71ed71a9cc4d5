#include "python/reader.hpp"

#include "text/ascii.hpp"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <atomic>
#include <cerrno>
#include <utility>

namespace sgftally {
namespace {

namespace py = pybind11;

/// Set when the interpreter starts to end. A consumer may then wait for its own threads, so they stop waiting for us.
std::atomic<bool>& is_ending() {
    static std::atomic<bool> flag = false;
    return flag;
}

/// What a signal handler has raised.
struct HandlerError : py::error_already_set {};

/// Needs the GIL.
void warn(const Message& message, bool is_strict) {
    const auto part = [&](std::uint64_t Place::* member) {
        return message.place ? std::optional((*message.place).*member) : std::nullopt;
    };
    const py::object issue = py::module_::import("sgftally._warning").attr("issue");
    const py::tuple arguments =
        py::make_tuple(trim(sentence_of(message)), message.file, part(&Place::line), part(&Place::column), message.game,
                       message.finding.code.name, is_strict);
    PyObject* result = nullptr;
    call_or_sleep([&] { result = PyObject_CallObject(issue.ptr(), arguments.ptr()); });
    if (!py::reinterpret_steal<py::object>(result)) throw py::error_already_set();
}

/// The main thread issues it as soon as it runs Python again.
void warn_later(const Message& message) {
    struct Waiting {
        std::mutex mutex;
        std::vector<Message> messages;
        bool is_scheduled = false;
    };
    static auto* const waiting = new Waiting;  // never destroyed, like the threads that may come here
    const auto issue_all = [](void* /*nothing*/) {
        std::unique_lock lock(waiting->mutex);
        const std::vector<Message> messages = std::exchange(waiting->messages, {});
        waiting->is_scheduled = false;
        lock.unlock();
        try {
            for (const Message& one : messages) warn(one, false);
            return 0;
        } catch (py::error_already_set& error) {
            error.restore();
            return -1;
        }
    };
    const std::lock_guard lock(waiting->mutex);
    waiting->messages.push_back(message);
    if (!waiting->is_scheduled && Py_IsInitialized() != 0)
        waiting->is_scheduled = Py_AddPendingCall(issue_all, nullptr) == 0;
}

void report(const Message& message, bool is_strict) {
    if (message.finding.code.severity == Severity::note) return;
    if (is_pythons_thread()) return with_gil([&] { warn(message, is_strict); });
    if (is_strict) throw std::invalid_argument(std::string(trim(sentence_of(message))));
    warn_later(message);
}

struct Exported {
    Reader reader;
    InterruptWatch interrupts{};
    std::string error{};
    int status = 0;

    static Exported& of(ArrowArrayStream* stream) { return *static_cast<Exported*>(stream->private_data); }

    /// No exception may pass through the consumer. A stream that has failed stays so.
    template <class Action>
    int attempt(const Action& action) {
        try {
            if (status == 0) action();
        } catch (const py::error_already_set& failure) {
            with_gil([&] {
                error = py::str(failure.value());
                const bool is_from_handler =
                    dynamic_cast<const HandlerError*>(&failure) != nullptr || !failure.matches(PyExc_Exception);
                if (is_from_handler) raise_in_caller(failure.value());
            });
            status = EINVAL;
        } catch (const std::bad_alloc&) {
            status = ENOMEM;
        } catch (const std::exception& failure) {
            error = failure.what();
            status = EINVAL;
        }
        if (status != 0) reader.close();
        return status;
    }
};

}  // namespace

std::shared_ptr<RecordBatch> Reader::next(const InterruptWatch* interrupts) {
    std::unique_lock lock(mutex_);
    if (!run_ && !is_closed_) run_ = BackgroundRun::start(request_, batch_rows_, batch_bytes_);
    const std::shared_ptr<BackgroundRun> run = run_;
    lock.unlock();
    const unsigned earlier_interrupts = interrupts == nullptr ? 0 : interrupts->count();
    while (run) {
        if (is_pythons_thread()) {
            with_gil([] {
                if (PyErr_CheckSignals() != 0) throw HandlerError();
            });
        } else if (interrupts != nullptr && interrupts->count() != earlier_interrupts) {
            throw std::runtime_error("KeyboardInterrupt: the read was stopped");
        }
        std::optional<BackgroundRun::Item> item;
        without_gil([&] { item = run->take(std::chrono::milliseconds(50)); });
        if (!item && is_ending() && !is_pythons_thread()) throw std::runtime_error("the interpreter is ending");
        if (!item) continue;
        if (const auto* const batch = std::get_if<std::shared_ptr<RecordBatch>>(&*item)) return *batch;
        if (const auto* const failure = std::get_if<std::exception_ptr>(&*item)) std::rethrow_exception(*failure);
        if (std::holds_alternative<BackgroundRun::End>(*item)) break;
        report(std::get<Message>(*item), request_->options.strict);
    }
    close();
    return nullptr;
}

void Reader::close() {
    std::shared_ptr<BackgroundRun> run;  // ends after the lock, since that gives the GIL up
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    std::swap(run, run_);
}

void prepare_for_exit() {
    py::module_::import("atexit").attr("register")(py::cpp_function([] { is_ending() = true; }));
    Py_AtExit(BackgroundRun::stop_all);
}

void export_stream(const std::shared_ptr<const TableRequest>& request, ArrowArrayStream& out) {
    out.private_data = new Exported{{request, Reader::kUsualRows, Reader::kUsualBytes}};
    out.get_schema = [](ArrowArrayStream* stream, ArrowSchema* schema) {
        return Exported::of(stream).attempt([&] { export_schema(Exported::of(stream).reader.fields(), *schema); });
    };
    out.get_next = [](ArrowArrayStream* stream, ArrowArray* array) {
        *array = {};
        return Exported::of(stream).attempt([&] {
            if (const std::shared_ptr<RecordBatch> batch =
                    Exported::of(stream).reader.next(&Exported::of(stream).interrupts))
                export_batch(batch, *array);
        });
    };
    out.get_last_error = [](ArrowArrayStream* stream) { return Exported::of(stream).error.c_str(); };
    out.release = [](ArrowArrayStream* stream) {
        delete &Exported::of(stream);
        stream->release = nullptr;
    };
}

}  // namespace sgftally
