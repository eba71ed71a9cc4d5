// What is wrong with an input, before it has a line and a column.
#pragma once

#include "text/code.hpp"
#include "text/encoding.hpp"

#include <fmt/format.h>

#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace sgftally {

struct Where {
    std::optional<std::size_t> offset{};  ///< in the text that is being read
    std::optional<std::uint32_t> move{};
};

struct Finding {
    Code code;
    Where where;
    std::string text;
};

/// Gives up one game, one file or the output, whichever the catcher was working on.
class Error : public std::runtime_error {
public:
    Error(Code code, const std::string& text, Where where = {}) : runtime_error(text), code_(code), where_(where) {}

    [[nodiscard]] Finding finding() const { return {code_, where_, what()}; }

private:
    Code code_;
    Where where_;
};

/// The system's words for `errno`.
std::string system_reason();

/// A short piece of a record, decoded and safe to print, between double quotes.
std::string quote(std::string_view bytes);
std::string quote(std::string_view bytes, const Encoding& encoding);

/// The findings of one game. All are counted, and the first `most` are kept; an error always is.
class Findings {
public:
    static constexpr std::size_t kAll = std::numeric_limits<std::size_t>::max();

    explicit Findings(std::size_t most = kAll, bool with_notes = false) : most_(most), with_notes_(with_notes) {}

    /// Looking for what only makes a note is wasted unless this holds.
    [[nodiscard]] bool wants_notes() const { return with_notes_; }

    /// `describe` makes the text, and is called only if the finding is kept. A game gets each note once.
    template <class Describe>
    void add(Code code, Where where, const Describe& describe) {
        if (!admit(code)) return;
        if constexpr (std::is_invocable_v<Describe>) {
            kept_.push_back({code, where, describe()});
        } else {
            kept_.push_back({code, where, describe});
        }
    }
    void add(const Finding& finding) { add(finding.code, finding.where, finding.text); }

    /// In the order of their places, those without one last.
    const std::vector<Finding>& sorted();

    [[nodiscard]] std::uint64_t count(Severity severity) const { return counts_[static_cast<std::size_t>(severity)]; }
    [[nodiscard]] std::uint64_t not_shown() const { return not_shown_; }

    void clear();

private:
    bool admit(Code code);

    std::size_t most_;
    bool with_notes_;
    std::vector<Finding> kept_;
    std::vector<Code> noted_;
    std::array<std::uint64_t, 3> counts_{};
    std::uint64_t not_shown_ = 0;
};

}  // namespace sgftally
