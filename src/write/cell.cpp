#include "write/cell.hpp"

#include "text/ascii.hpp"
#include "text/display.hpp"
#include "text/utf8.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace sgftally {
namespace {

void append_csv(Buffer& out, std::string text) {
    if (text.find_first_of(",\"\r\n") == std::string::npos) return append(out, text);
    boost::replace_all(text, "\"", "\"\"");
    fmt::format_to(fmt::appender(out), "\"{}\"", text);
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
        append(out, escape.empty() ? std::string_view(&byte, 1) : escape);
    }
}

/// The bytes are released, and differ from a JSON library's: whatever could steer a terminal is escaped.
void append_json(Buffer& out, std::string_view text) {
    for_each_character(text, [&](Character character, std::string_view bytes) {
        const char32_t code = character.code;
        if (const std::string_view escape = code == '"' ? "\\\"" : common_escape(code); !escape.empty()) {
            append(out, escape);
        } else if (code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029) {
            fmt::format_to(fmt::appender(out), "\\u{:04x}", static_cast<unsigned>(code));
        } else {
            append(out, character.valid ? bytes : kReplacement);
        }
    });
}

bool is_signed_number(std::string_view text) {
    const std::string_view digits = text.substr(1);
    return (text[0] == '-' || text[0] == '+') && !digits.starts_with('-') && to_number<double>(digits) &&
           (is_digit(digits[0]) || digits[0] == '.');
}

/// A spreadsheet would run it as a formula, or a reader of TSV take it for the start of a quotation.
bool needs_guard(std::string_view text, const Field& field, const TableStyle& style) {
    if (style.verbatim || (field.is_property && is_signed_number(text))) return false;
    return contains("=+-@\t\r", text.substr(0, 1)) || (text[0] == '"' && style.format == TableFormat::tsv);
}

/// Whether every format writes it as it is.
bool is_harmless(std::string_view text) {
    const auto is_plain = [](char byte) {
        return byte >= ' ' && byte <= '~' && byte != '"' && byte != ',' && byte != '\\';
    };
    return (is_letter(text[0]) || is_digit(text[0])) && std::ranges::all_of(text, is_plain);
}

}  // namespace

void append_text_cell(Buffer& out, std::string_view text, const Field& field, const TableStyle& style) {
    if (text.empty()) return append_number_cell(out, kNullNumber, field, style);
    if (style.format == TableFormat::jsonl) {
        out.push_back('"');
        is_harmless(text) ? append(out, text) : append_json(out, text);
        return out.push_back('"');
    }
    if (is_harmless(text)) return append(out, text);
    std::string shown(text);
    if (style.format == TableFormat::table) {
        std::ranges::replace_if(shown, is_blank, ' ');
        return append(out, printable(shown));
    }
    if (needs_guard(text, field, style)) shown.insert(shown.begin(), '\'');
    if (style.to_terminal) shown = printable(shown, style.format == TableFormat::tsv ? "\t\n\r" : "\n");
    return style.format == TableFormat::tsv ? append_tsv(out, shown) : append_csv(out, std::move(shown));
}

void append_number_cell(Buffer& out, double number, const Field& field, const TableStyle& style) {
    if (std::isnan(number)) return append(out, style.format == TableFormat::jsonl ? "null" : "");
    if (field.type == Type::decimal) return append(out, fmt::format("{}", number));
    const fmt::format_int digits(static_cast<std::int64_t>(number));
    append(out, {digits.data(), digits.size()});
}

}  // namespace sgftally
