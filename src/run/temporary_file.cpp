#include "run/temporary_file.hpp"

#include "text/finding.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <utility>

namespace sgftally {
namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic_flag busy;
std::atomic<const char*> doomed_path;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

/// Keeps the handler, on any thread, from running between a file's creation and its entry in `doomed_path`.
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
    if (const char* const path = doomed_path) ::unlink(path);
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
    for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) sigaction(signal, &action, nullptr);
    const bool under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
    if (!under_nohup) sigaction(SIGHUP, &action, nullptr);
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

TemporaryFile::TemporaryFile(std::filesystem::path target) : target_(std::move(target)) {
    constexpr mode_t kAnyone = 0666;
    const SignalGuard guard;
    for (unsigned attempt = 0; descriptor_ < 0; ++attempt) {
        path_ = target_.parent_path() / fmt::format(".sgftally-{}-{}.tmp", ::getpid(), attempt);
        descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kAnyone);
        if (descriptor_ < 0 && errno != EEXIST) throw Error(code::kUnwritable, system_reason());
    }
    doomed_path = path_.c_str();
    if (struct stat old{}; ::stat(target_.c_str(), &old) == 0) ::fchmod(descriptor_, old.st_mode & ACCESSPERMS);
}

TemporaryFile::~TemporaryFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    const SignalGuard guard;
    if (doomed_path.exchange(nullptr) != nullptr) ::unlink(path_.c_str());
}

void TemporaryFile::replace_target() {
    if (::close(std::exchange(descriptor_, -1)) != 0 || ::rename(path_.c_str(), target_.c_str()) != 0) {
        throw Error(code::kUnwritable, system_reason());
    }
    const SignalGuard guard;
    doomed_path = nullptr;
}

}  // namespace sgftally
