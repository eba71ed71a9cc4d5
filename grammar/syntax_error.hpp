// What the grammars of conditions and diagrams throw.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace sgftally::grammar {

/// A fault in what a user has typed: a condition or a diagram.
class SyntaxError : public std::runtime_error {
public:
    /// `piece` is a view of the text, and may be empty.
    SyntaxError(std::string_view piece, const std::string& cause) : runtime_error(cause), piece_(piece) {}

    [[nodiscard]] std::string_view piece() const { return piece_; }

private:
    std::string_view piece_;
};

}  // namespace sgftally::grammar
