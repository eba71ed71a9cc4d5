// The system layer for WebAssembly. The page or program that loads the engine lends it files and streams, as the
// object `host` that src/web/host.d.ts describes.
#include "system/system.hpp"

#include <emscripten/val.h>

#include <clocale>
#include <map>

namespace sgftally {
namespace {

using emscripten::val;

val host() { return val::module_property("host"); }

val view_of(std::string_view bytes) {
    return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// A host answers a call that has failed with the name of an `errno`.
std::error_code failure_in(const val& answer) {
    if (!answer.isString()) return {};
    static const std::map<std::string_view, int> numbers{
        {"EACCES", EACCES}, {"EBADF", EBADF},   {"EDQUOT", EDQUOT},   {"EEXIST", EEXIST},
        {"EFBIG", EFBIG},   {"EISDIR", EISDIR}, {"ELOOP", ELOOP},     {"ENAMETOOLONG", ENAMETOOLONG},
        {"ENOENT", ENOENT}, {"ENOSPC", ENOSPC}, {"ENOTDIR", ENOTDIR}, {"EPIPE", EPIPE}};
    const auto known = numbers.find(answer.as<std::string>());
    return {known == numbers.end() ? EIO : known->second, std::generic_category()};
}

val or_unreadable(val answer) {
    if (const std::error_code failure = failure_in(answer)) throw Error(code::kUnreadable, why_unreadable(failure));
    return answer;
}

val or_unwritable(val answer) {
    if (const std::error_code failure = failure_in(answer)) throw std::system_error(failure);
    return answer;
}

FileStatus status_from(const val& answer) {
    if (const std::error_code failure = failure_in(answer)) return {.why_missing = failure};
    const auto kind = answer["kind"].as<std::string>();
    return {kind == "file" ? FileStatus::file : (kind == "folder" ? FileStatus::folder : FileStatus::other),
            FileId(answer["device"].as<std::uint64_t>(), answer["number"].as<std::uint64_t>()),
            answer["size"].as<std::uint64_t>()};
}

}  // namespace

std::string path_from_user(std::string typed) { return typed; }
std::vector<std::string> expand_wildcards(const std::string& path) { return {path}; }
std::string storable_name(std::string name) { return name; }

FileStatus status_of(const std::string& path) {
    return path == kStandardInput ? status_of(Stream::input) : status_from(host().call<val>("status", path));
}

FileStatus status_of(Stream stream) { return status_from(host().call<val>("status", static_cast<int>(stream))); }

std::vector<std::string> list_folder(const std::string& path) {
    return emscripten::vecFromJSArray<std::string>(or_unreadable(host().call<val>("list", path)));
}

bool is_empty_folder(const std::string& path) {
    const val names = host().call<val>("list", path);
    return !failure_in(names) && names["length"].as<unsigned>() == 0;
}

std::error_code make_folders(const std::string& path) { return failure_in(host().call<val>("makeFolders", path)); }

bool is_disk_full(std::error_code failure) { return failure.value() == ENOSPC || failure.value() == EDQUOT; }

FileSource::FileSource(const std::string& path, std::optional<std::uint64_t> size)
    : handle_(path == kStandardInput ? static_cast<int>(Stream::input)
                                     : or_unreadable(host().call<val>("open", path)).as<int>()),
      is_owned_(path != kStandardInput),
      size_(size) {}

FileSource::~FileSource() {
    if (is_owned_) host().call<val>("close", handle_);
}

std::size_t FileSource::fetch(std::span<char> into) {
    if (bytes_read_ > 0 && bytes_read_ == size_) return 0;
    const auto size =
        or_unreadable(host().call<val>("read", handle_, view_of({into.data(), into.size()}))).as<unsigned>();
    bytes_read_ += size;
    return size;
}

std::optional<std::int64_t> FileSource::reposition(std::int64_t offset, SeekFrom whence) {
    const val position = host().call<val>("seek", handle_, static_cast<double>(offset), static_cast<int>(whence));
    if (failure_in(position)) return std::nullopt;
    size_.reset();
    return static_cast<std::int64_t>(position.as<double>());
}

OutputFile::OutputFile(const std::optional<std::string>& path)
    : handle_(path ? or_unwritable(host().call<val>("create", *path)).as<int>() : static_cast<int>(Stream::output)),
      is_owned_(path.has_value()) {}

OutputFile::~OutputFile() {
    if (is_owned_) host().call<val>("close", handle_);
}

void OutputFile::write(std::string_view bytes) const {
    or_unwritable(host().call<val>("write", handle_, view_of(bytes)));
}

void OutputFile::commit() {
    if (is_owned_) or_unwritable(host().call<val>("commit", handle_));
}

std::error_code write_to(Stream stream, std::string_view bytes) {
    return failure_in(host().call<val>("write", static_cast<int>(stream), view_of(bytes)));
}

bool is_terminal(Stream stream) { return host().call<bool>("isTerminal", static_cast<int>(stream)); }
bool is_terminal(const std::string& path) { return path == "/dev/tty"; }
std::size_t terminal_width() { return host().call<unsigned>("terminalWidth"); }

std::vector<std::string> program_arguments(int count, char** words) { return {words + 1, words + count}; }
void prepare_process() {}

std::string_view environment_variable(const char* name) {
    static std::map<std::string, std::string> values;
    std::string& value = values[name];
    value = host().call<std::string>("environment", std::string(name));
    return value;
}

// WebAssembly can start no program, so there is never a child for the other functions to work on.
ChildProcess::ChildProcess(const std::vector<std::string>& /*words*/) {
    throw std::system_error(std::make_error_code(std::errc::not_supported));
}
ChildProcess::~ChildProcess() { std::ignore = std::tie(process_, pipes_); }
// NOLINTBEGIN(readability-convert-member-functions-to-static)
void ChildProcess::write(std::string_view /*bytes*/) const {}
std::string ChildProcess::read(Stream /*stream*/) const { return {}; }
void ChildProcess::kill() const {}
// NOLINTEND(readability-convert-member-functions-to-static)

unsigned usable_cores() { return 1; }

void with_utf8_locale(const std::function<void()>& action) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread
    [[maybe_unused]] static const char* const once = std::setlocale(LC_CTYPE, "C.UTF-8");
    action();
}

}  // namespace sgftally
