#include "write/aligner.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace sgftally {

std::string Aligner::add(std::string_view rows) {
    constexpr std::size_t kBlockRows = 10'000;
    constexpr std::size_t kBlockBytes = std::size_t{4} << 20U;
    std::string ready;
    while (!rows.empty()) {
        const std::string& row = rows_.emplace_back(rows.substr(0, rows.find('\n')));
        rows.remove_prefix(std::min(row.size() + 1, rows.size()));
        bytes_ += row.size();
        if (rows_.size() == kBlockRows || bytes_ >= kBlockBytes) ready += finish();
    }
    return ready;
}

std::string Aligner::finish() {
    // A longer cell sticks out, or one long comment would pad every row.
    constexpr std::size_t kWidest = 120;
    constexpr std::size_t kGap = 2;
    for (const std::string& row : rows_) {
        const std::vector<std::string_view> cells = split(row, '\t');
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (const std::size_t width = display_width(cells[i]); width <= kWidest)
                widths_[i] = std::max(widths_[i], width);
        }
    }
    std::string text;
    for (const std::string& row : rows_) {
        const std::vector<std::string_view> cells = split(row, '\t');
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::size_t spare = widths_[i] - std::min(widths_[i], display_width(cells[i]));
            text.append(fields_[i].is_number() ? spare : 0, ' ')
                .append(cells[i])
                .append(kGap + (fields_[i].is_number() ? 0 : spare), ' ');
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    rows_.clear();
    bytes_ = 0;
    return text;
}

}  // namespace sgftally
