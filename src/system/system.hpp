// All that sgftally asks of the operating system. Each kind of system has one file here that implements it.
// A path has `/` between its parts, and is bytes that are usually UTF-8.
#pragma once

#include "text/source.hpp"

#include <functional>
#include <system_error>

namespace sgftally {

#ifdef _WIN32
using Handle = void*;
inline constexpr std::string_view kKeysToEndInput = "Ctrl-Z and Enter";
inline constexpr std::string_view kNullDevice = "NUL";
#else
using Handle = int;
inline constexpr std::string_view kKeysToEndInput = "Ctrl-D";
inline constexpr std::string_view kNullDevice = "/dev/null";
#endif

#ifdef __EMSCRIPTEN__
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasThreads = true;
#endif

// Paths.

#if defined(_WIN32) || defined(__APPLE__)
inline constexpr bool kNamesIgnoreCase = true;
#else
inline constexpr bool kNamesIgnoreCase = false;
#endif

/// A path as it was typed or listed, in the form that is used here. On Windows, `\` becomes `/`.
std::string path_from_user(std::string typed);
/// Does what the shell has not: on Windows, gives the matches of `*` and `?` in order. Without any, it gives the path.
std::vector<std::string> expand_wildcards(const std::string& path);
/// One part of a path, changed as far as this system needs to make a file of it.
std::string storable_name(std::string name);

// Files and folders.

/// The path that stands for standard input.
inline constexpr std::string_view kStandardInput = "-";

enum class Stream : std::uint8_t { input, output, errors };

/// Is equal for all the paths and links that lead to one file, and can be looked up among many.
using FileId = std::pair<std::uint64_t, std::uint64_t>;

struct FileStatus {
    enum Kind : std::uint8_t { missing, file, folder, other };

    Kind kind = missing;
    std::optional<FileId> id{};
    std::uint64_t size = 0;
    std::error_code why_missing{};
};

/// Follows links. `kStandardInput` is that stream.
FileStatus status_of(const std::string& path);
FileStatus status_of(Stream stream);

/// The names in a folder, in no order. Those of folders, but not of links to them, end with `/`. Throws `Error`.
std::vector<std::string> list_folder(const std::string& path);
bool is_empty_folder(const std::string& path);
/// Makes the folder, and those that lead to it.
std::error_code make_folders(const std::string& path);
/// Whether a failure says that the disk or the quota is used up.
bool is_disk_full(std::error_code failure);

/// A file, a pipe or standard input. Under POSIX, a wait for an idle pipe ends when the run is asked to stop.
class FileSource final : public Source {
public:
    /// `size`, where it is known, saves asking the system whether there is more.
    explicit FileSource(const std::string& path, std::optional<std::uint64_t> size = {});
    ~FileSource() override;

    [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

private:
    std::size_t fetch(std::span<char> into) override;
    std::optional<std::int64_t> reposition(std::int64_t offset, SeekFrom whence) override;

    Handle handle_;
    bool is_owned_;
    std::optional<std::uint64_t> size_;
    std::uint64_t bytes_read_ = 0;
};

/// A device, a pipe or a stream is written straight into. A regular file stays as it was until `commit`: the new
/// bytes go to a hidden file, which even a signal does not leave behind. There can be one at a time. Failures throw
/// `std::system_error`.
class OutputFile {
public:
    /// Follows links. Without a path it is standard output.
    explicit OutputFile(const std::optional<std::string>& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes) const;
    void commit();

private:
    void open_temporary();

    Handle handle_;
    bool is_owned_ = false;
    std::string target_;
    std::string temporary_;
};

// Streams and terminals.

/// Writes all the bytes, or returns why it cannot.
std::error_code write_to(Stream stream, std::string_view bytes);
bool is_terminal(Stream stream);
bool is_terminal(const std::string& path);
/// The columns of standard output's terminal, or 0.
std::size_t terminal_width();

// The process.

/// The words after the program's name, from `main`'s arguments.
std::vector<std::string> program_arguments(int count, char** words);
/// Sets up the standard streams, signals and memory for a program that has the process to itself.
void prepare_process();
/// Nothing if it is not set.
std::string_view environment_variable(const char* name);
unsigned usable_cores();
/// Runs `action` while this thread's C library takes text to be UTF-8.
void with_utf8_locale(const std::function<void()>& action);

/// Another program, with its three streams as pipes. There can be one at a time. Each stream can have its own thread.
class ChildProcess {
public:
    /// The first word is the program, which is looked for on PATH. No shell sees them. Throws `std::system_error`.
    explicit ChildProcess(const std::vector<std::string>& words);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Does nothing if the child no longer reads.
    void write(std::string_view bytes) const;
    /// Waits for some bytes of its output or its errors. None means the end.
    [[nodiscard]] std::string read(Stream stream) const;
    /// Ends the child, and whatever it has started.
    void kill() const;

private:
    Handle process_{};
    std::array<Handle, 3> pipes_{};  ///< by `Stream`
};

// For the Python module, which is built under POSIX only.

/// Counts the forks that have led to this process since the first call. A child has none of its parent's threads.
unsigned fork_count();
/// Memory that is aligned to 64 bytes. A large block gets huge pages, where the system has them.
std::shared_ptr<void> allocate_block(std::size_t size);
/// The reading and the writing end of a pipe that never blocks, or nothing.
std::optional<std::array<int, 2>> open_pipe();
/// The next byte in such a pipe, if there is one.
std::optional<char> read_from_pipe(int descriptor);

}  // namespace sgftally
