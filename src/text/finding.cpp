#include "text/finding.hpp"

#include "text/detect.hpp"
#include "text/display.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace sgftally {

std::string system_reason() { return std::generic_category().message(errno); }

std::string quote(std::string_view bytes) {
    constexpr std::size_t kWidth = 30;
    return fmt::format("\"{}\"", shorten(printable(decode_unlabelled(bytes.substr(0, 4 * kWidth))), kWidth));
}

bool Findings::admit(Code code) {
    if (code.severity == Severity::note) {
        if (!with_notes_ || std::ranges::find(noted_, code) != noted_.end()) return false;
        noted_.push_back(code);
    }
    ++counts_[static_cast<std::size_t>(code.severity)];
    if (kept_.size() < most_ || code.severity == Severity::error) return true;
    ++left_out_;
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
    left_out_ = 0;
}

}  // namespace sgftally
