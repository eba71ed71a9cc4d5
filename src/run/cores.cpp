#include "run/cores.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>

namespace sgftally {

unsigned usable_cores() {
#ifdef __linux__
    if (cpu_set_t cores; ::sched_getaffinity(0, sizeof cores, &cores) == 0)
        return static_cast<unsigned>(CPU_COUNT(&cores));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void move_to_other_core([[maybe_unused]] std::thread::native_handle_type thread) {
#ifdef __linux__
    cpu_set_t all;
    if (::sched_getaffinity(0, sizeof all, &all) != 0) return;
    cpu_set_t others = all;
    CPU_CLR(static_cast<std::size_t>(::sched_getcpu()), &others);
    ::pthread_setaffinity_np(thread, sizeof others, &others);
    ::pthread_setaffinity_np(thread, sizeof all, &all);
#endif
}

}  // namespace sgftally
