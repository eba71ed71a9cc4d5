#pragma once

#include "table/table.hpp"

namespace sgftally {

/// The template of --name, as in `{year}/{black_player}`.
class NameTemplate {
public:
    /// Throws `grammar::SyntaxError`.
    explicit NameTemplate(std::string_view text);

    [[nodiscard]] unsigned needs() const { return needs_of(columns_); }

    /// A relative path that stays below its folder, and that Windows allows.
    [[nodiscard]] std::string name_of(Facts& facts) const;

private:
    std::vector<std::string> texts_;  ///< before each column, and after the last
    std::vector<ChosenColumn> columns_;
};

}  // namespace sgftally
