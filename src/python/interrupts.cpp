#include "python/interrupts.hpp"

#include <atomic>
#include <csignal>
#include <utility>

namespace sgftally {
namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic<unsigned> interrupts = 0;
struct sigaction next_handler;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

void count_interrupt(int signal, siginfo_t* info, void* context) {
    ++interrupts;
    if ((next_handler.sa_flags & SA_SIGINFO) != 0) return next_handler.sa_sigaction(signal, info, context);
    next_handler.sa_handler(signal);
}

}  // namespace

void watch_interrupts() {
    static bool has_watched = false;
    struct sigaction current{};
    sigaction(SIGINT, nullptr, &current);
    if (current.sa_handler == SIG_DFL || current.sa_handler == SIG_IGN) return;
    // A notebook puts Python's plain handler back for each cell. One with SA_SIGINFO is ours, or leads to ours.
    if (std::exchange(has_watched, true) && (current.sa_flags & SA_SIGINFO) != 0) return;
    next_handler = current;
    current.sa_sigaction = count_interrupt;
    current.sa_flags |= SA_SIGINFO;
    sigaction(SIGINT, &current, nullptr);
}

unsigned count_of_interrupts() { return interrupts; }

}  // namespace sgftally
