#include "write/cell.hpp"

#include "text/ascii.hpp"
#include "text/display.hpp"
#include "text/utf8.hpp"

#include <fmt/format.h>

namespace sgftally {
namespace {

void append_csv(Buffer& out, std::string_view text) {
    if (text.find_first_of(",\"\r\n") == std::string_view::npos) return out.append(text);
    out.push_back('"');
    for (const char byte : text) {
        if (byte == '"') out.push_back('"');
        out.push_back(byte);
    }
    out.push_back('"');
}

/// The backslash escapes that TSV and JSON share, or nothing.
std::string_view common_escape(char32_t code) {
    switch (code) {
        case '\t': return "\\t";
        case '\n': return "\\n";
        case '\r': return "\\r";
        case '\\': return "\\\\";
        default: return {};
    }
}

void append_tsv(Buffer& out, std::string_view text) {
    for (const char& byte : text) {
        const std::string_view escape = common_escape(static_cast<unsigned char>(byte));
        out.append(escape.empty() ? std::string_view(&byte, 1) : escape);
    }
}

void append_text(Buffer& out, std::string text, const TableStyle& style) {
    if (style.format == TableFormat::table) {
        std::ranges::replace_if(text, is_blank, ' ');
        return out.append(printable(text));
    }
    const bool looks_like_formula = std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos;
    if (looks_like_formula && !style.verbatim) text.insert(text.begin(), '\'');
    if (style.to_terminal) text = printable(text, style.format == TableFormat::tsv ? "\t\n\r" : "\n");
    return style.format == TableFormat::tsv ? append_tsv(out, text) : append_csv(out, text);
}

}  // namespace

void append_json_string(Buffer& out, std::string_view text, bool in_html) {
    out.push_back('"');
    for_each_character(text, [&](Character character, std::string_view bytes) {
        const char32_t code = character.code;
        const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
        if (const std::string_view escape = code == '"' ? "\\\"" : common_escape(code); !escape.empty()) {
            out.append(escape);
        } else if (is_control || (in_html && code == '<')) {
            out.append(fmt::format("\\u{:04x}", static_cast<unsigned>(code)));
        } else {
            out.append(character.valid ? bytes : kReplacement);
        }
    });
    out.push_back('"');
}

void append_cell(Buffer& out, const Cell& cell, const TableStyle& style) {
    constexpr std::size_t kMostDigits = 20;
    const bool is_json = style.format == TableFormat::jsonl;
    if (const auto* const number = std::get_if<std::uint64_t>(&cell)) {
        char* const end = out.room(kMostDigits);
        out.commit(std::to_chars(end, end + kMostDigits, *number).ptr);
    } else if (const auto* const decimal = std::get_if<double>(&cell)) {
        out.append(fmt::format("{}", *decimal));
    } else if (const auto* const text = std::get_if<std::string_view>(&cell); text == nullptr || text->empty()) {
        if (is_json) out.append("null");
    } else if (is_json) {
        append_json_string(out, *text);
    } else if (std::ranges::all_of(*text, [](char byte) { return is_letter(byte) || is_digit(byte); })) {
        out.append(*text);
    } else {
        append_text(out, std::string(*text), style);
    }
}

}  // namespace sgftally
