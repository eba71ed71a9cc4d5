#include "write/row_layout.hpp"

#include "text/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sgftally {

RowLayout::RowLayout(const std::vector<std::string>& names, const TableStyle& style) {
    if (style.format == TableFormat::jsonl) {
        for (const std::string& name : names)
            before.push_back(fmt::format("{}\"{}\":", before.empty() ? '{' : ',', name));
        end = "}\n";
        return;
    }
    const std::string_view separator =
        style.format == TableFormat::csv ? "," : (style.format == TableFormat::judge ? " " : "\t");
    before.assign(names.size(), std::string(separator));
    before.front().clear();
    end = style.excel ? "\r\n" : "\n";
    if (style.format == TableFormat::judge) return;
    header = fmt::format("{}{}{}", style.excel ? kByteOrderMark : "", fmt::join(names, separator), end);
}

}  // namespace sgftally
