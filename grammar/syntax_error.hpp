// What the grammars of conditions and diagrams throw.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sgftally::grammar {

/// A fault in what a user has typed: a condition or a diagram. `read/syntax_cause.hpp` makes a sentence of it.
class SyntaxError : public std::runtime_error {
public:
    /// `piece` is a view of the text, and may be empty. `id` and `values` are for a translation of the `cause`.
    SyntaxError(std::string_view piece, std::string_view id, const std::string& cause,
                std::vector<std::string> values = {})
        : runtime_error(cause),
          piece_(piece),
          id_(id),
          values_(std::make_shared<const std::vector<std::string>>(std::move(values))) {}

    [[nodiscard]] std::string_view piece() const { return piece_; }
    [[nodiscard]] std::string_view id() const { return id_; }
    [[nodiscard]] const std::vector<std::string>& values() const { return *values_; }

private:
    std::string_view piece_;
    std::string_view id_;
    std::shared_ptr<const std::vector<std::string>> values_;  ///< shared, since copying an exception must not throw
};

}  // namespace sgftally::grammar
