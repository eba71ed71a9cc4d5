// What is wrong with an input, before it has a line and a column. Scripts match the codes' names, so they are public.
#pragma once

#include "text/encoding.hpp"
#include "text/sentence.hpp"
#include "text/wording.hpp"

#include <fmt/format.h>

#include <array>
#include <limits>

namespace sgftally {

enum class Severity : std::uint8_t { note, warning, error };

constexpr std::string_view severity_name(Severity severity) {
    return std::array<std::string_view, 3>{"note", "warning", "error"}[static_cast<std::size_t>(severity)];
}

struct Code {
    std::string_view name;
    Severity severity;

    bool operator==(const Code&) const = default;
};

namespace code {

inline constexpr Code kUnreadable{"unreadable", Severity::error};
inline constexpr Code kUnwritable{"unwritable", Severity::error};
inline constexpr Code kUnknownFormat{"unknown-format", Severity::error};
inline constexpr Code kNoRecords{"no-records", Severity::error};
inline constexpr Code kNotGo{"not-go", Severity::error};
inline constexpr Code kBadSize{"bad-size", Severity::error};
inline constexpr Code kBadSelection{"bad-selection", Severity::error};
inline constexpr Code kLimit{"limit", Severity::error};
inline constexpr Code kNotAnalyzed{"not-analyzed", Severity::error};
inline constexpr Code kNoNetwork{"no-network", Severity::error};
inline constexpr Code kJudgeSyntax{"judge-syntax", Severity::error};
inline constexpr Code kJudgeOddCount{"judge-odd-count", Severity::error};
inline constexpr Code kJudgeRange{"judge-range", Severity::error};
inline constexpr Code kJudgeOverlap{"judge-overlap", Severity::error};

inline constexpr Code kOccupied{"occupied", Severity::warning};
inline constexpr Code kSuicide{"suicide", Severity::warning};
inline constexpr Code kKo{"ko", Severity::warning};
inline constexpr Code kBadPoint{"bad-point", Severity::warning};
inline constexpr Code kHandicapAdded{"handicap-added", Severity::warning};
inline constexpr Code kTruncated{"truncated", Severity::warning};
inline constexpr Code kStrayText{"stray-text", Severity::warning};
inline constexpr Code kUnescapedBracket{"unescaped-bracket", Severity::warning};
inline constexpr Code kMissingStart{"missing-start", Severity::warning};
inline constexpr Code kBareVariation{"bare-variation", Severity::warning};
inline constexpr Code kUncertainEncoding{"uncertain-encoding", Severity::warning};
inline constexpr Code kDamagedText{"damaged-text", Severity::warning};
inline constexpr Code kBadEvaluation{"bad-evaluation", Severity::warning};
inline constexpr Code kBadKomi{"bad-komi", Severity::warning};
inline constexpr Code kUnknownRules{"unknown-rules", Severity::warning};
inline constexpr Code kNoEvaluation{"no-evaluation", Severity::warning};
inline constexpr Code kEngineWarning{"engine-warning", Severity::warning};
inline constexpr Code kNothingThere{"nothing-there", Severity::warning};
inline constexpr Code kOneLine{"one-line", Severity::warning};
inline constexpr Code kNestedArchive{"nested-archive", Severity::warning};
inline constexpr Code kSizeNotKept{"size-not-kept", Severity::warning};

inline constexpr Code kByteOrderMark{"byte-order-mark", Severity::note};
inline constexpr Code kEncoding{"encoding", Severity::note};
inline constexpr Code kLineEnds{"line-ends", Severity::note};
inline constexpr Code kPadding{"padding", Severity::note};
inline constexpr Code kOutsideText{"outside-text", Severity::note};
inline constexpr Code kNoSemicolon{"no-semicolon", Severity::note};
inline constexpr Code kNestedMoves{"nested-moves", Severity::note};
inline constexpr Code kEmptyNode{"empty-node", Severity::note};
inline constexpr Code kInterruptedLine{"interrupted-line", Severity::note};
inline constexpr Code kTwoMoves{"two-moves", Severity::note};
inline constexpr Code kUnknownProperty{"unknown-property", Severity::note};
inline constexpr Code kNameSpelling{"name-spelling", Severity::note};
inline constexpr Code kRepeatedProperty{"repeated-property", Severity::note};
inline constexpr Code kEmptyValue{"empty-value", Severity::note};
inline constexpr Code kValueSpelling{"value-spelling", Severity::note};
inline constexpr Code kOddValue{"odd-value", Severity::note};
inline constexpr Code kJudgeLayout{"judge-layout", Severity::note};
inline constexpr Code kOtherFiles{"other-files", Severity::note};
inline constexpr Code kRepeatedStone{"repeated-stone", Severity::note};

}  // namespace code

struct Where {
    std::optional<std::size_t> offset{};  ///< in the text that is being read
    std::optional<std::uint32_t> move{};
};

struct Finding {
    Code code;
    Where where;
    Sentence sentence;
};

/// Gives up one game, one file or the output, whichever the catcher was working on.
class Error : public Failure {
public:
    Error(Code code, Sentence cause, Where where = {}) : Failure(std::move(cause)), code_(code), where_(where) {}

    [[nodiscard]] Finding finding() const { return {code_, where_, sentence()}; }

private:
    Code code_;
    Where where_;
};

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

    /// `describe` makes the sentence, and is called only if the finding is kept. A game gets each note once.
    template <class Describe>
    void add(Code code, Where where, const Describe& describe) {
        if (!admit(code)) return;
        if constexpr (std::is_invocable_v<Describe>) {
            kept_.push_back({code, where, describe()});
        } else {
            kept_.push_back({code, where, describe});
        }
    }
    void add(const Finding& finding) { add(finding.code, finding.where, finding.sentence); }

    /// Gives the findings in the order of their places, with those that have no place last.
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
