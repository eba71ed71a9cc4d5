#include "python/reader.hpp"

#include <pybind11/stl.h>

#include <cerrno>
#include <set>

namespace sgftally {
namespace {

namespace py = pybind11;

/// Set when the interpreter starts to end. A consumer may then wait for its own threads, so they stop waiting for us.
std::atomic<bool>& is_ending() {
    static std::atomic<bool> flag = false;
    return flag;
}

/// The readers whose threads must end before the process takes away what they use.
struct Registry {
    std::mutex mutex;
    std::set<BatchReader*> readers;
    bool is_closed = false;
};

/// Never destroyed, since a consumer may release its stream as late as it likes. A forked child starts a new one.
Registry& registry() {
    static std::pair<unsigned, Registry*> own{fork_count(), new Registry};
    if (own.first != fork_count()) own = {fork_count(), new Registry};
    return *own.second;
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
        py::make_tuple(trim(message_as_text(message)), message.file, part(&Place::line), part(&Place::column),
                       message.game, message.finding.code.name, is_strict);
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

void warn_from_any_thread(const Message& message, bool is_strict) {
    if (message.finding.code.severity == Severity::note) return;
    if (is_pythons_thread()) return with_gil([&] { warn(message, is_strict); });
    if (is_strict) throw std::invalid_argument(std::string(trim(message_as_text(message))));
    warn_later(message);
}

struct Exported {
    std::shared_ptr<BatchReader> reader;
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
        if (status != 0) reader->close();
        return status;
    }
};

void run_signal_handlers() {
    if (PyErr_CheckSignals() != 0) throw HandlerError();
}

}  // namespace

std::shared_ptr<BatchReader> BatchReader::make(std::shared_ptr<const TableRequest> request, std::size_t batch_rows,
                                               std::size_t batch_bytes) {
    // A forked child leaves its parent's reader alone: threads that it does not have may hold the locks.
    const std::shared_ptr<BatchReader> reader(new BatchReader, [](BatchReader* own) {
        if (own->started_at_ >= 0 && own->started_at_ != fork_count()) return;
        own->close();
        const std::lock_guard lock(registry().mutex);
        registry().readers.erase(own);
        delete own;
    });
    reader->request_ = std::move(request);
    reader->batch_rows_ = batch_rows;
    reader->batch_bytes_ = batch_bytes;
    return reader;
}

std::shared_ptr<RecordBatch> BatchReader::next(const InterruptWatch* interrupts) {
    if (long never = -1; started_at_.compare_exchange_strong(never, fork_count())) {
        const std::scoped_lock lock(registry().mutex, mutex_);
        registry().readers.insert(this);
        if (!registry().is_closed && !has_stopped) thread_ = std::thread(&BatchReader::work, this);
    }
    if (started_at_ != fork_count())
        throw std::runtime_error(
            "this table was being read when the process forked; iterate over it anew in the child");
    while (!has_stopped) {
        if (is_pythons_thread()) {
            with_gil(run_signal_handlers);
        } else if (interrupts != nullptr && interrupts->has_come()) {
            throw std::runtime_error("KeyboardInterrupt: the read was stopped");
        }
        std::optional<Item> item;
        without_gil([&] { item = take(); });
        if (!item && is_ending() && !is_pythons_thread()) throw std::runtime_error("the interpreter is ending");
        if (!item) continue;
        if (const auto* const failure = std::get_if<std::exception_ptr>(&*item)) std::rethrow_exception(*failure);
        if (const auto* const message = std::get_if<Message>(&*item)) {
            warn_from_any_thread(*message, request_->options.strict);
        } else if (const auto& batch = std::get<std::shared_ptr<RecordBatch>>(*item)) {
            return batch;
        } else {
            close();
        }
    }
    return nullptr;
}

/// Gives the next item, or nothing if none comes soon. A failure stays in the queue, for the next call too.
std::optional<BatchReader::Item> BatchReader::take() {
    std::unique_lock lock(mutex_);
    constexpr std::chrono::milliseconds kPatience(50);  // until the caller looks for signals again
    if (!changed_.wait_for(lock, kPatience, [this] { return !items_.empty(); })) return std::nullopt;
    Item item = items_.front();
    if (!std::holds_alternative<std::exception_ptr>(item)) items_.pop_front();
    changed_.notify_all();
    return item;
}

void BatchReader::close() {
    if (started_at_ >= 0 && started_at_ != fork_count()) return;
    without_gil([this] {
        std::unique_lock lock(mutex_);
        std::thread thread = std::move(thread_);
        has_stopped = true;
        changed_.notify_all();
        lock.unlock();
        if (thread.joinable()) thread.join();
    });
}

void BatchReader::work() try {
    run(*request_, request_->inputs, *this);
    put(std::shared_ptr<RecordBatch>());
} catch (...) {
    put(std::current_exception());
}

void BatchReader::add(const Batch& batch) {
    constexpr std::size_t kMostReserved = 65536;  // rows; a caller may ask for batches far larger than its table
    std::size_t widest_row = 1;
    for (const Vector& column : batch.columns) widest_row += column.own_words.longest();
    for (std::size_t row = 0; row < batch.rows;) {
        if (!growing_)
            growing_ = std::make_shared<RecordBatch>(fields(), std::min(batch_rows_, kMostReserved), previous_.get());
        const std::size_t count = std::min(
            {batch.rows - row, batch_rows_ - growing_->rows(), std::max<std::size_t>(batch_bytes_ / widest_row, 1)});
        growing_->append(batch, row, row + count);
        row += count;
        if (growing_->rows() == batch_rows_ || growing_->text_bytes() > batch_bytes_) end();
    }
}

void BatchReader::end() {
    if (!growing_) return;
    growing_->finish();
    previous_ = growing_;
    growing_.reset();
    put(previous_);
}

void BatchReader::put(Item item) {
    constexpr std::size_t kMostAhead = 2;  // one to be taken and one more keep the consumer busy
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return has_stopped || items_.size() < kMostAhead; });
    if (!has_stopped) items_.push_back(std::move(item));
    changed_.notify_all();
}

void prepare_for_exit() {
    py::module_::import("atexit").attr("register")(py::cpp_function([] { is_ending() = true; }));
    Py_AtExit([] {
        const std::lock_guard lock(registry().mutex);
        registry().is_closed = true;
        for (BatchReader* const reader : registry().readers) reader->close();
    });
}

void export_stream(const std::shared_ptr<const TableRequest>& request, ArrowArrayStream& out) {
    out.private_data = new Exported{BatchReader::make(request, BatchReader::kUsualRows, BatchReader::kUsualBytes)};
    out.get_schema = [](ArrowArrayStream* stream, ArrowSchema* schema) {
        return Exported::of(stream).attempt([&] { export_schema(Exported::of(stream).reader->fields(), *schema); });
    };
    out.get_next = [](ArrowArrayStream* stream, ArrowArray* array) {
        *array = {};
        return Exported::of(stream).attempt([&] {
            if (const std::shared_ptr<RecordBatch> batch =
                    Exported::of(stream).reader->next(&Exported::of(stream).interrupts))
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
