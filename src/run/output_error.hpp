#pragma once

#include "text/finding.hpp"

#include <cerrno>
#include <system_error>

namespace sgftally {

class OutputError : public Error {
public:
    /// For a value of `errno`.
    explicit OutputError(int number)
        : Error(code::kUnwritable, std::generic_category().message(number)), number_(number) {}
    explicit OutputError(const std::string& text) : Error(code::kUnwritable, text) {}

    [[nodiscard]] bool is_disk_full() const { return number_ == ENOSPC || number_ == EDQUOT; }
    [[nodiscard]] bool is_closed_pipe() const { return number_ == EPIPE; }

private:
    int number_ = 0;
};

}  // namespace sgftally
