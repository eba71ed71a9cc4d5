#include "text/sgf_text.hpp"

#include "text/utf8.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>

namespace sgftally {
namespace {

/// Calls `visit(byte, was_escaped)`. CR, CRLF and LFCR come as LF, and soft line breaks not at all.
template <class Visit>
void for_each_unescaped(std::string_view value, const Visit& visit) {
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool escaped = value[at] == '\\' && at + 1 < value.size();
        const char byte = value[escaped ? ++at : at];
        if (byte != '\r' && byte != '\n') {
            visit(byte, escaped);
            continue;
        }
        if (at + 1 < value.size() && value[at + 1] == (byte == '\r' ? '\n' : '\r')) ++at;
        if (!escaped) visit('\n', false);
    }
}

void append_escaped(std::string& out, char byte, bool always) {
    if (always || byte == ']' || byte == '\\') out += '\\';
    out += byte;
}

/// The UTF-16 unit of the `\uXXXX` that `text` starts with, if it does.
std::optional<char32_t> escaped_unit(std::string_view text) {
    std::uint16_t unit = 0;
    if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
    const char* const end = text.data() + 6;
    return std::from_chars(text.data() + 2, end, unit, 16).ptr == end ? std::optional<char32_t>(unit) : std::nullopt;
}

}  // namespace

std::string unescape_sgf(std::string_view value) {
    if (std::ranges::none_of(value, [](char byte) { return byte == '\\' || byte == '\r'; })) return std::string(value);
    std::string text;
    text.reserve(value.size());
    for_each_unescaped(value, [&](char byte, bool) { text += byte; });
    return text;
}

std::string escape_sgf(std::string_view text) {
    std::string value;
    for (const char byte : text) append_escaped(value, byte, false);
    return value;
}

std::string without_unicode_escapes(std::string_view value) {
    std::string result;
    while (!value.empty()) {
        std::size_t size = std::min<std::size_t>(value[0] == '\\' ? 2 : 1, value.size());
        if (std::optional<char32_t> code = escaped_unit(value)) {
            const char32_t next = escaped_unit(value.substr(6)).value_or(0);
            const bool is_pair = *code >> 10U == 0xD800 >> 10U && next >> 10U == 0xDC00 >> 10U;
            if (is_pair) code = 0x10000 + (*code % 0x400 * 0x400) + (next % 0x400);
            result += *code >= 0xD800 && *code < 0xE000 ? std::string(kReplacement) : escape_sgf(utf8_of(*code));
            size = is_pair ? 12 : 6;
        } else {
            result += value.substr(0, size);
        }
        value.remove_prefix(size);
    }
    return result;
}

std::string repair_sgf_value(std::string_view value) {
    std::string repaired;
    for_each_unescaped(value, [&](char byte, bool escaped) { append_escaped(repaired, byte, escaped && byte == ':'); });
    return repaired;
}

}  // namespace sgftally
