#include "python/reader.hpp"

#include "python/interrupts.hpp"
#include "text/ascii.hpp"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cerrno>
#include <utility>

namespace sgftally {
namespace {

namespace py = pybind11;

/// A consumer's own thread never takes the GIL here: whoever holds it may be waiting for that thread.
bool is_pythons_thread() { return Py_IsInitialized() != 0 && PyGILState_GetThisThreadState() != nullptr; }

/// Needs the GIL.
void warn(const Message& message, bool is_strict) {
    const auto part = [&](std::uint64_t Place::* member) {
        return message.place ? std::optional((*message.place).*member) : std::nullopt;
    };
    py::module_::import("sgftally._warning")
        .attr("issue")(trim(sentence_of(message)), message.file, part(&Place::line), part(&Place::column), message.game,
                       message.finding.code.name, is_strict);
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
    if (is_pythons_thread()) {
        const py::gil_scoped_acquire gil;
        return warn(message, is_strict);
    }
    if (is_strict) throw std::invalid_argument(std::string(trim(sentence_of(message))));
    warn_later(message);
}

constexpr const char* kInterrupted = "KeyboardInterrupt: the read was stopped";

void check_signals(unsigned earlier_interrupts) {
    if (!is_pythons_thread()) {
        if (count_of_interrupts() != earlier_interrupts) throw std::runtime_error(kInterrupted);
        return;
    }
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

struct Stream {
    Reader reader;
    std::string error{};
    int status = 0;

    static Stream& of(ArrowArrayStream* stream) { return *static_cast<Stream*>(stream->private_data); }

    /// No exception may pass through the consumer. A stream that has failed stays so.
    template <class Action>
    int attempt(const Action& action) {
        try {
            if (status == 0) action();
        } catch (const py::error_already_set& failure) {
            const py::gil_scoped_acquire gil;
            error = failure.matches(PyExc_KeyboardInterrupt) ? kInterrupted : std::string(py::str(failure.value()));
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

std::shared_ptr<RecordBatch> Reader::next() {
    std::unique_lock lock(mutex_);
    if (!run_ && !is_closed_) run_ = std::make_shared<BackgroundRun>(request_, batch_rows_, batch_bytes_);
    const std::shared_ptr<BackgroundRun> run = run_;
    lock.unlock();
    const unsigned earlier_interrupts = count_of_interrupts();
    while (run) {
        check_signals(earlier_interrupts);
        std::optional<py::gil_scoped_release> released;
        if (is_pythons_thread() && PyGILState_Check() != 0) released.emplace();
        const std::optional<BackgroundRun::Item> item = run->take(std::chrono::milliseconds(50));
        released.reset();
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
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    run_.reset();
}

void export_stream(const std::shared_ptr<const TableRequest>& request, ArrowArrayStream& out) {
    watch_interrupts();
    out.private_data = new Stream{{request, Reader::kUsualRows, Reader::kUsualBytes}};
    out.get_schema = [](ArrowArrayStream* stream, ArrowSchema* schema) {
        return Stream::of(stream).attempt([&] { export_schema(Stream::of(stream).reader.fields(), *schema); });
    };
    out.get_next = [](ArrowArrayStream* stream, ArrowArray* array) {
        *array = {};
        return Stream::of(stream).attempt([&] {
            if (const std::shared_ptr<RecordBatch> batch = Stream::of(stream).reader.next())
                export_batch(batch, *array);
        });
    };
    out.get_last_error = [](ArrowArrayStream* stream) { return Stream::of(stream).error.c_str(); };
    out.release = [](ArrowArrayStream* stream) {
        delete &Stream::of(stream);
        stream->release = nullptr;
    };
}

}  // namespace sgftally
