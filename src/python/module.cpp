// sgftally._native. The package beside it turns Python's values into these calls.
#include "python/reader.hpp"

#include <fmt/ranges.h>
#include <pybind11/stl.h>

#include <regex>

namespace sgftally {
namespace {

namespace py = pybind11;

/// A capsule of Arrow's PyCapsule interface. It releases what no consumer has moved out of it.
template <class Struct, class Fill>
py::capsule capsule_of(const char* name, const Fill& fill) {
    py::capsule capsule(new Struct{}, name, [](void* pointer) {
        const std::unique_ptr<Struct> held(static_cast<Struct*>(pointer));
        if (held->release != nullptr) held->release(held.get());
    });
    fill(*capsule.get_pointer<Struct>());
    return capsule;
}

py::capsule schema_capsule(const std::vector<ChosenColumn>& fields) {
    return capsule_of<ArrowSchema>("arrow_schema", [&](ArrowSchema& out) { export_schema(fields, out); });
}

/// One buffer of a batch, which it keeps alive.
struct BufferView {
    std::shared_ptr<RecordBatch> batch;
    const void* data;
    std::size_t size;
};

struct SharedBatch {
    std::shared_ptr<RecordBatch> batch;
    std::vector<ChosenColumn> fields;

    /// Validity, offsets and values.
    [[nodiscard]] std::array<BufferView, 3> buffers(std::size_t column) const {
        const RecordBatch::Array& array = batch->arrays().at(column);
        return {{{batch, array.validity.data(), array.validity.size()},
                 {batch, array.offsets.data(), array.offsets.size()},
                 {batch, array.values.data(), array.values.size()}}};
    }
};

/// The causes name options as the command line does, and here they are keywords.
std::string with_keywords(const std::string& cause) {
    const std::size_t end = std::min(cause.find('\n'), cause.size());
    const std::string line = std::regex_replace(cause.substr(0, end), std::regex(R"( \(\w+ --columns help.*)"), "");
    return std::regex_replace(std::regex_replace(line, std::regex(R"(--(\w+)-(\w+))"), "$1_$2"),
                              std::regex(R"(--(\w))"), "$1") +
           cause.substr(end);
}

void store_keyword(const Command& command, const std::string& name, const std::vector<std::string>& values,
                   Options& options) {
    const Option& option = command.require_option(name);
    if ((option.group & takes::kAboutText) != 0)
        throw UsageError("--{} is for the command line; here the result is a table", name);
    if (option.value.empty() != values.empty())
        throw UsageError("--{} takes {}", name, values.empty() ? command.describe_value(option) : "True or False");
    // A list of columns is one value, even where the option may be repeated.
    if (!option.repeats || option.value == "COLUMNS")
        return command.store(option, fmt::format("{}", fmt::join(values, ",")), options);
    for (const std::string& value : values) command.store(option, value, options);
}

/// `name` is a command's, or "positions". `data` is read instead of the paths. `keywords` has the values of the options
/// by their names; a flag has none.
std::shared_ptr<TableRequest> table_request(const std::string& name, std::vector<std::string> paths,
                                            std::optional<std::string> data,
                                            const std::map<std::string, std::vector<std::string>>& keywords) try {
    const Command* const command = name == "positions" ? &positions_command() : find_command(name);
    if (command == nullptr || command->table == nullptr) throw UsageError("{} gives no table", name);
    Options options;
    for (const auto& [keyword, values] : keywords) store_keyword(*command, keyword, values, options);
    const Size size = options.read.judge_size;
    if (name == "positions")
        options.conditions.push_back(fmt::format("width = {} and height = {}", size.width, size.height));

    Environment environment = process_environment();
    environment.wants_batches = true;
    // A pattern of several lines is the diagram itself.
    environment.load_pattern = [from_file = environment.load_pattern, typed = 0](const std::string& text,
                                                                                 Size judge_size) mutable {
        return contains(text, "\n") ? parse_pattern(fmt::format("<diagram {}>", ++typed), text, judge_size)
                                    : from_file(text, judge_size);
    };
    std::ranges::replace(paths, std::string(kStandardInput), std::string("./-"));
    Inputs inputs{data ? std::vector{std::string(kStandardInput)} : std::move(paths), options.files_from};
    if (data) inputs.in_memory.emplace(kStandardInput, std::move(*data));
    const Request request = make_request(*command, options, environment);
    return std::make_shared<TableRequest>(TableRequest{request, std::move(inputs)});
} catch (const UsageError& error) {
    throw py::value_error(with_keywords(printable(error.what(), "\n")));
}

void bind_batches(py::module_& module) {
    py::class_<BufferView>(module, "Buffer", py::buffer_protocol()).def_buffer([](const BufferView& view) {
        return py::buffer_info(static_cast<std::uint8_t*>(const_cast<void*>(view.data)),
                               static_cast<py::ssize_t>(view.size));
    });
    py::class_<SharedBatch>(module, "Batch")
        .def("__len__", [](const SharedBatch& self) { return self.batch->rows(); })
        .def("buffers", &SharedBatch::buffers)
        .def(
            "__arrow_c_array__",
            [](const SharedBatch& self, const py::object& /*requested_schema*/) {
                return std::pair(
                    schema_capsule(self.fields),
                    capsule_of<ArrowArray>("arrow_array", [&](ArrowArray& out) { export_batch(self.batch, out); }));
            },
            py::arg("requested_schema") = py::none());
    py::class_<InterruptWatch>(module, "InterruptWatch").def(py::init());
    py::class_<BatchReader, std::shared_ptr<BatchReader>>(module, "Reader")
        .def(py::init([](const std::shared_ptr<TableRequest>& request, std::size_t rows, std::size_t bytes) {
                 return BatchReader::make(request, rows, bytes);
             }),
             py::arg("request"), py::arg("batch_rows") = BatchReader::kUsualRows,
             py::arg("batch_bytes") = BatchReader::kUsualBytes)
        .def("close", &BatchReader::close)
        .def("next", [](BatchReader& self) {
            const std::shared_ptr<RecordBatch> batch = self.next();
            return batch ? std::optional(SharedBatch{batch, self.fields()}) : std::nullopt;
        });
}

void bind_requests(py::module_& module) {
    using Shared = const std::shared_ptr<TableRequest>&;
    py::class_<TableRequest, std::shared_ptr<TableRequest>>(module, "Request")
        .def(py::init(&table_request))
        .def("fields",
             [](Shared self) {
                 std::vector<std::pair<std::string, std::string_view>> fields;
                 for (const ChosenColumn& field : self->columns)
                     fields.emplace_back(field.name, type_name(field.type()));
                 return fields;
             })
        .def("board",
             [](Shared self) {
                 return std::pair(self->options.read.judge_size.height, self->options.read.judge_size.width);
             })
        .def("schema", [](Shared self) { return schema_capsule(self->columns); })
        .def("stream", [](Shared self) {
            return capsule_of<ArrowArrayStream>("arrow_array_stream",
                                                [&](ArrowArrayStream& out) { export_stream(self, out); });
        });
}

}  // namespace
}  // namespace sgftally

// NOLINTNEXTLINE: what the macro expands to is pybind11's
PYBIND11_MODULE(_native, module) {
    sgftally::bind_requests(module);
    sgftally::bind_batches(module);
    module.attr("version") = SGFTALLY_VERSION;
    sgftally::prepare_for_exit();
}
