#include "run/temporary_file.hpp"

#include "run/output_error.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace sgftally {
namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic_flag busy;
std::atomic<const char*> path_to_remove;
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
    // Only now, or the same signal sent twice would end the program on another thread before that.
    static_cast<void>(std::signal(signal, SIG_DFL));
    sigset_t own;
    sigemptyset(&own);
    sigaddset(&own, signal);
    pthread_sigmask(SIG_UNBLOCK, &own, nullptr);
    static_cast<void>(std::raise(signal));
    ::_exit(128 + signal);  // a container's first process is immune to its own signals
}

}  // namespace

void handle_signals() {
    struct sigaction action{};
    action.sa_handler = clean_up_and_end;
    sigfillset(&action.sa_mask);
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    constexpr std::array kHarmless{SIGCHLD, SIGCONT, SIGURG, SIGWINCH, SIGTSTP, SIGTTIN, SIGTTOU};
    for (int signal = 1; signal < NSIG; ++signal) {
        struct sigaction old{};
        const bool is_default = sigaction(signal, nullptr, &old) == 0 && old.sa_handler == SIG_DFL;
        if (is_default && std::ranges::count(kHarmless, signal) == 0) sigaction(signal, &action, nullptr);
    }
}

TemporaryFile::TemporaryFile(std::filesystem::path target)
    : target_(std::move(target)), path_(target_.parent_path() / ".sgftally-XXXXXX.tmp") {
    const SignalGuard guard;
    descriptor_ = ::mkostemps(path_.data(), int{sizeof ".tmp"} - 1, O_CLOEXEC);
    if (descriptor_ < 0) throw OutputError(errno);
    path_to_remove = path_.c_str();

    const mode_t mask = ::umask(0);
    ::umask(mask);
    struct stat old{};
    const bool replaces = ::stat(target_.c_str(), &old) == 0;
    // Only root may give a file away; others may still keep its group.
    if (replaces && ::fchown(descriptor_, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(descriptor_, static_cast<uid_t>(-1), old.st_gid);
    ::fchmod(descriptor_, replaces ? old.st_mode & ACCESSPERMS : DEFFILEMODE & ~mask);
}

TemporaryFile::~TemporaryFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    const SignalGuard guard;
    if (path_to_remove.exchange(nullptr) != nullptr) ::unlink(path_.c_str());
}

void TemporaryFile::replace_target() {
    if (::close(std::exchange(descriptor_, -1)) != 0 || ::rename(path_.c_str(), target_.c_str()) != 0) {
        throw OutputError(errno);
    }
    const SignalGuard guard;
    path_to_remove = nullptr;
}

}  // namespace sgftally
