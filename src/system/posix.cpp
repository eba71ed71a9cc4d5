// The system layer for Linux, macOS and their like.
#include "system/system.hpp"
#include "text/ascii.hpp"
#include "text/stop.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <clocale>
#include <csignal>
#include <filesystem>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <xlocale.h>
#endif

extern char** environ;  // NOLINT: only some systems declare it

namespace sgftally {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

FileStatus status_from(int result, const struct stat& status) {
    if (result != 0) return {.why_missing = last_error()};
    const FileStatus::Kind kind =
        S_ISREG(status.st_mode) ? FileStatus::file : (S_ISDIR(status.st_mode) ? FileStatus::folder : FileStatus::other);
    return {kind, FileId(status.st_dev, status.st_ino), static_cast<std::uint64_t>(status.st_size)};
}

/// The file descriptor that a path such as /dev/fd/3 stands for.
std::optional<int> descriptor_named(const std::filesystem::path& path) {
    std::error_code no_such_folder;
    const bool names_one = std::filesystem::equivalent(path.parent_path(), "/dev/fd", no_such_folder);
    return names_one ? to_number(path.filename().native()) : std::nullopt;
}

/// Also follows a link to a file that does not exist yet, but none from a descriptor. The caller has ruled out a loop.
std::filesystem::path follow_links(std::filesystem::path path) {
    for (std::error_code no_link; !descriptor_named(path);) {
        const std::filesystem::path target = std::filesystem::read_symlink(path, no_link);
        if (no_link) break;
        path = path.parent_path() / target;
    }
    return path;
}

std::error_code write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN) {  // the program that made the pipe may have made it non-blocking
            pollfd room{descriptor, POLLOUT, 0};
            ::poll(&room, 1, -1);
        } else if (errno != EINTR) {
            return last_error();
        }
    }
    return {};
}

/// Waits a moment for bytes or for the end of the input, and returns whether either has come.
bool wait_for_input(int descriptor) {
    constexpr int kPatienceMs = 50;  // too short for a person to notice, when a run is asked to stop
    // On macOS, `poll` misses the end of a named pipe. `select` does not, but takes only the lower descriptors.
    if (descriptor >= FD_SETSIZE) {
        pollfd input{descriptor, POLLIN, 0};
        return ::poll(&input, 1, kPatienceMs) > 0;
    }
    fd_set inputs;
    FD_ZERO(&inputs);
    FD_SET(descriptor, &inputs);
    timeval patience{.tv_sec = 0, .tv_usec = suseconds_t{kPatienceMs} * 1000};
    const int ready = ::select(descriptor + 1, &inputs, nullptr, nullptr, &patience);
    return ready > 0 || (ready < 0 && errno == EBADF);  // reading then reports the fault
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic_flag busy;  // a spin lock on the two below, since a handler may use no mutex
std::atomic<const char*> path_to_remove;
std::atomic<pid_t> child_to_kill;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

/// Keeps the handler, on any thread, from running between a file's creation and its entry in `path_to_remove`.
class SignalGuard {
public:
    SignalGuard() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &previous_);
        while (busy.test_and_set()) {
        }
    }
    SignalGuard(const SignalGuard&) = delete;
    SignalGuard& operator=(const SignalGuard&) = delete;
    ~SignalGuard() {
        busy.clear();
        pthread_sigmask(SIG_SETMASK, &previous_, nullptr);
    }

private:
    sigset_t previous_{};
};

void clean_up_and_end(int signal) {
    while (busy.test_and_set()) {
    }
    if (const char* const path = path_to_remove) ::unlink(path);
    if (const pid_t child = child_to_kill) ::kill(-child, SIGKILL);
    // The default action comes back only now. Any earlier, a second signal could end the program before the clean-up.
    static_cast<void>(std::signal(signal, SIG_DFL));
    sigset_t own;
    sigemptyset(&own);
    sigaddset(&own, signal);
    pthread_sigmask(SIG_UNBLOCK, &own, nullptr);
    static_cast<void>(std::raise(signal));
    ::_exit(128 + signal);  // a container's first process is immune to its own signals
}

/// Whether a signal leaves the program alive by default.
bool is_harmless(int signal) {
#ifdef __APPLE__
    if (signal == SIGINFO || signal == SIGIO) return true;  // Ctrl-T sends the first
#endif
    constexpr std::array kHarmless{SIGCHLD, SIGCONT, SIGURG, SIGWINCH, SIGTSTP, SIGTTIN, SIGTTOU};
    return std::ranges::count(kHarmless, signal) > 0;
}

/// From now on, a signal that ends the program first removes the temporary file, and a file that grows past the user's
/// limit is an error to report rather than a signal. A signal that is ignored stays so.
void handle_signals() {
    struct sigaction action{};
    action.sa_handler = clean_up_and_end;
    sigfillset(&action.sa_mask);
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    for (int signal = 1; signal < NSIG; ++signal) {
        struct sigaction old{};
        const bool is_default = sigaction(signal, nullptr, &old) == 0 && old.sa_handler == SIG_DFL;
        if (is_default && !is_harmless(signal)) sigaction(signal, &action, nullptr);
    }
}

}  // namespace

std::string path_from_user(std::string typed) { return typed; }
std::vector<std::string> expand_wildcards(const std::string& path) { return {path}; }
std::string storable_name(std::string name) { return name; }

FileStatus status_of(const std::string& path) {
    struct stat status{};
    if (path == kStandardInput) return status_of(Stream::input);
    return status_from(::stat(path.c_str(), &status), status);
}

FileStatus status_of(Stream stream) {
    struct stat status{};
    return status_from(::fstat(static_cast<int>(stream), &status), status);
}

std::vector<std::string> list_folder(const std::string& path) try {
    std::vector<std::string> names;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(path)) {
        const std::string& whole = entry.path().native();
        std::string& name = names.emplace_back(whole, whole.rfind('/') + 1);
        if (!entry.is_symlink() && entry.is_directory()) name += '/';
    }
    return names;
} catch (const std::filesystem::filesystem_error& error) {
    throw Error(code::kUnreadable, error.code().message());
}

bool is_empty_folder(const std::string& path) {
    std::error_code counts_as_not_empty;
    return std::filesystem::is_empty(path, counts_as_not_empty);
}

std::error_code make_folders(const std::string& path) {
    std::error_code failure;
    std::filesystem::create_directories(path, failure);
    return failure;
}

bool is_disk_full(std::error_code failure) { return failure.value() == ENOSPC || failure.value() == EDQUOT; }

FileSource::FileSource(const std::string& path, std::optional<std::uint64_t> size)
    : handle_(path == kStandardInput ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)),
      is_owned_(path != kStandardInput),
      size_(size) {
    if (handle_ < 0) throw Error(code::kUnreadable, last_error().message());
}

FileSource::~FileSource() {
    if (is_owned_) ::close(handle_);
}

std::size_t FileSource::fetch(std::span<char> into) {
    if (bytes_read_ > 0 && bytes_read_ == size_) return 0;
    for (;;) {
        // A pipe may stay idle for ever, and a run must still be able to stop. A named pipe may also have no writer
        // yet.
        while (!size_ && !wait_for_input(handle_)) stop_if_asked();
        const ssize_t size = ::read(handle_, into.data(), into.size());
        if (size >= 0) {
            bytes_read_ += static_cast<std::uint64_t>(size);
            return static_cast<std::size_t>(size);
        }
        if (errno != EINTR && errno != EAGAIN) throw Error(code::kUnreadable, last_error().message());
    }
}

std::optional<std::int64_t> FileSource::reposition(std::int64_t offset, SeekFrom whence) {
    const off_t position = ::lseek(handle_, offset, static_cast<int>(whence));
    if (position < 0) return std::nullopt;
    size_.reset();
    return position;
}

OutputFile::OutputFile(const std::optional<std::string>& path) : handle_(path ? -1 : STDOUT_FILENO) {
    if (!path) return;
    const FileStatus status = status_of(*path);
    if (!status.id && status.why_missing != std::errc::no_such_file_or_directory)
        throw std::system_error(status.why_missing);
    target_ = follow_links(*path);
    handle_ = descriptor_named(target_).value_or(-1);
    if (handle_ >= 0) return;  // opening it again would lose its place, and whether it appends
    if (status.id && status.kind != FileStatus::file) {
        handle_ = ::open(path->c_str(), O_WRONLY | O_CLOEXEC);
    } else if (!status.id || ::access(path->c_str(), W_OK) == 0) {
        open_temporary();
    }
    if (handle_ < 0) throw std::system_error(last_error());
    is_owned_ = true;
}

void OutputFile::open_temporary() {
    temporary_ = std::filesystem::path(target_).replace_filename(".sgftally-XXXXXX.tmp");
    const SignalGuard guard;
    handle_ = ::mkostemps(temporary_.data(), int{sizeof ".tmp"} - 1, O_CLOEXEC);
    if (handle_ < 0) throw std::system_error(last_error());
    path_to_remove = temporary_.c_str();

    // The mask can be read only by setting it.
    const mode_t mask = ::umask(0);
    ::umask(mask);
    struct stat old{};
    const bool replaces = ::stat(target_.c_str(), &old) == 0;
    // Only root may give a file away; others may still keep its group.
    if (replaces && ::fchown(handle_, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(handle_, static_cast<uid_t>(-1), old.st_gid);
    ::fchmod(handle_, replaces ? old.st_mode & 0777U : 0666U & ~mask);
}

OutputFile::~OutputFile() {
    if (is_owned_) ::close(handle_);
    if (temporary_.empty()) return;
    const SignalGuard guard;
    if (path_to_remove.exchange(nullptr) != nullptr) ::unlink(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes) const {
    if (const std::error_code failure = write_all(handle_, bytes)) throw std::system_error(failure);
}

void OutputFile::commit() {
    if (temporary_.empty()) return;
    is_owned_ = false;
    if (::close(handle_) != 0 || ::rename(temporary_.c_str(), target_.c_str()) != 0)
        throw std::system_error(last_error());
    const SignalGuard guard;
    path_to_remove = nullptr;
}

std::error_code write_to(Stream stream, std::string_view bytes) { return write_all(static_cast<int>(stream), bytes); }

bool is_terminal(Stream stream) { return ::isatty(static_cast<int>(stream)) != 0; }

bool is_terminal(const std::string& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0 || !S_ISCHR(status.st_mode)) return false;
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    const bool is_one = ::isatty(descriptor) != 0;
    if (descriptor >= 0) ::close(descriptor);
    return is_one;
}

std::size_t terminal_width() {
    winsize size{};
    return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::vector<std::string> program_arguments(int count, char** words) { return {words + 1, words + count}; }

void prepare_process() {
    // A file must not get the number of a closed stream. Each is opened the wrong way round, so that using it fails.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
    handle_signals();
#ifdef __GLIBC__
    // Each thread would get an arena that takes 64 MiB of address space, which is scarce under `ulimit -v`.
    if (rlimit limit{}; ::getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        ::mallopt(M_ARENA_MAX, 1);  // NOLINT(concurrency-mt-unsafe): there is one thread so far
#endif
}

std::string_view environment_variable(const char* name) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets a variable
    return value == nullptr ? "" : value;
}

unsigned usable_cores() {
#ifdef __linux__
    if (cpu_set_t cores; ::sched_getaffinity(0, sizeof cores, &cores) == 0)
        return static_cast<unsigned>(CPU_COUNT(&cores));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

ChildProcess::ChildProcess(const std::vector<std::string>& words) {
    // Sockets, because writing to a pipe whose reader has died would raise a signal.
    std::array<int, 3> theirs{};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (std::size_t stream = 0; stream < pipes_.size(); ++stream) {
        std::array<int, 2> ends{-1, -1};
        ::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());  // if this fails, so does posix_spawnp
        for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
        pipes_[stream] = ends[0];
        theirs[stream] = ends[1];
        posix_spawn_file_actions_adddup2(&actions, theirs[stream], static_cast<int>(stream));
    }
    // It leads a process group, so that a script that wraps the program ends together with it.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    const int failure = ::posix_spawnp(&process_, arguments.front(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    std::ranges::for_each(theirs, ::close);
    if (failure != 0) {
        std::ranges::for_each(pipes_, ::close);
        throw std::system_error(failure, std::generic_category());
    }
    child_to_kill = process_;
}

ChildProcess::~ChildProcess() {
    kill();
    child_to_kill = 0;
    ::waitpid(process_, nullptr, 0);
    std::ranges::for_each(pipes_, ::close);
}

void ChildProcess::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t size = ::send(pipes_.front(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (size < 0 && errno != EINTR) return;
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    }
}

std::string ChildProcess::read(Stream stream) const {
    std::string bytes(std::size_t{1} << 16U, '\0');
    ssize_t size = 0;
    do size = ::read(pipes_[static_cast<std::size_t>(stream)], bytes.data(), bytes.size());
    while (size < 0 && errno == EINTR);
    return bytes.erase(static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
}

void ChildProcess::kill() const { ::kill(-process_, SIGKILL); }

unsigned fork_count() {
    static std::atomic<unsigned> forks = 0;
    [[maybe_unused]] static const int once = ::pthread_atfork(nullptr, nullptr, [] { ++forks; });
    return forks;
}

void with_utf8_locale(const std::function<void()>& action) {
#ifdef __APPLE__
    constexpr const char* kName = "UTF-8";  // C.UTF-8 came only with macOS 15
#else
    constexpr const char* kName = "C.UTF-8";
#endif
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, kName, nullptr);
    const std::unique_ptr<std::remove_pointer_t<locale_t>, locale_t (*)(locale_t)> previous(uselocale(utf8), uselocale);
    action();
}

std::shared_ptr<void> allocate_block(std::size_t size) {
    constexpr std::size_t kHugePage = std::size_t{2} << 20U;
    void* block = nullptr;
    if (posix_memalign(&block, size >= kHugePage ? kHugePage : 64, size) != 0) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    if (size >= kHugePage) madvise(block, size - (size % kHugePage), MADV_HUGEPAGE);
#endif
    return {block, std::free};
}

std::optional<std::array<int, 2>> open_pipe() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) return std::nullopt;
    for (const int end : ends) {
        ::fcntl(end, F_SETFL, O_NONBLOCK);
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    return ends;
}

std::optional<char> read_from_pipe(int descriptor) {
    char byte = 0;
    return ::read(descriptor, &byte, 1) == 1 ? std::optional(byte) : std::nullopt;
}

}  // namespace sgftally
