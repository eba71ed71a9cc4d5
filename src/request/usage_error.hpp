#pragma once

#include <fmt/format.h>

#include <stdexcept>

namespace sgftally {

/// The request is wrong, and nothing has been read.
class UsageError : public std::runtime_error {
public:
    template <class... Args>
    explicit UsageError(fmt::format_string<Args...> format, Args&&... args)
        : runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace sgftally
