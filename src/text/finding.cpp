#include "text/finding.hpp"

#include "text/utf8.hpp"

#include <algorithm>

namespace sgftally {
namespace {

/// In terminal cells: enough to recognise the piece, while the message stays on one line.
constexpr std::size_t kQuoteWidth = 30;
/// A character has four bytes at most.
constexpr std::size_t kQuoteBytes = 4 * kQuoteWidth;

}  // namespace

std::string quote(std::string_view bytes) { return quote(decode_unlabelled(bytes.substr(0, kQuoteBytes)), {}); }

std::string quote(std::string_view bytes, const Encoding& encoding) {
    return fmt::format("\"{}\"", shorten(printable(to_utf8(bytes.substr(0, kQuoteBytes), encoding)), kQuoteWidth));
}

bool Findings::admit(Code code) {
    if (code.severity == Severity::note) {
        if (!with_notes_ || std::ranges::find(noted_, code) != noted_.end()) return false;
        noted_.push_back(code);
    }
    ++counts_[static_cast<std::size_t>(code.severity)];
    if (kept_.size() < most_ || code.severity == Severity::error) return true;
    ++not_shown_;
    return false;
}

const std::vector<Finding>& Findings::sorted() {
    const auto place = [](const Finding& finding) { return finding.where.offset.value_or(kAll); };
    if (!std::ranges::is_sorted(kept_, {}, place)) std::ranges::stable_sort(kept_, {}, place);
    return kept_;
}

void Findings::clear() {
    kept_.clear();
    noted_.clear();
    counts_ = {};
    not_shown_ = 0;
}

}  // namespace sgftally
