#pragma once

#include <fmt/format.h>

#include <cstdlib>

namespace sgftally::test {

inline void promise(bool holds, std::string_view what) {
    if (holds) return;
    fmt::print(stderr, "broken promise: {}\n", what);
    std::abort();
}

}  // namespace sgftally::test
