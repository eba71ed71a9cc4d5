#include "text/sgf_text.hpp"

#include <algorithm>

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

std::string repair_sgf_value(std::string_view value) {
    std::string repaired;
    for_each_unescaped(value, [&](char byte, bool escaped) { append_escaped(repaired, byte, escaped && byte == ':'); });
    return repaired;
}

}  // namespace sgftally
