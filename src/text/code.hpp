// The codes that end every message. Their names are public: scripts match them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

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
inline constexpr Code kRepeatedStone{"repeated-stone", Severity::note};

}  // namespace code
}  // namespace sgftally
