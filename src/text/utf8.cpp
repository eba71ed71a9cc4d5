#include "text/utf8.hpp"

#include "text/ascii.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace sgftally {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Each character through `change`, with U+FFFD for a broken one.
template <class Change>
std::string map_characters(std::string_view text, const Change& change) {
    std::string result;
    for_each_character(text, [&](Character character, std::string_view /*bytes*/) {
        result += utf8_of(static_cast<char32_t>(change(static_cast<utf8proc_int32_t>(character.code))));
    });
    return result;
}

std::size_t cells(char32_t code) { return static_cast<std::size_t>(utf8proc_charwidth(static_cast<int>(code))); }

/// C1 controls, overrides of the writing direction, and the two codes that XML forbids.
bool is_unsafe(char32_t code) {
    return (code >= 0x80 && code <= 0x9F) || (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) ||
           code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

Character first_character(std::string_view text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    if (size > 0) return {static_cast<char32_t>(code), static_cast<std::size_t>(size), true};
    const std::size_t meant = static_cast<std::uint8_t>(utf8proc_utf8class[*bytes_of(text)]);
    std::size_t got = 1;
    // The Fox server has replaced single bytes of characters by `?`.
    while (got < std::min(meant, text.size()) && ((bytes_of(text)[got] & 0xC0U) == 0x80 || text[got] == '?')) ++got;
    const bool is_last = got == text.size() || text[got] == '\n';
    return {.size = got, .is_cut_off = got < meant && is_last && !contains(text.substr(0, got), "?")};
}

bool is_utf8(std::string_view text) {
    bool valid = true;
    for_each_character(text,
                       [&](Character character, std::string_view /*bytes*/) { valid = valid && character.valid; });
    return valid;
}

std::string utf8_of(char32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.begin(), bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data())};
}

std::string to_half_width(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    return map_characters(text, [](utf8proc_int32_t code) {
        if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFF01 + '!';
        return code == 0x3000 ? ' ' : code;
    });
}

std::string lower_case(std::string_view text) { return map_characters(text, utf8proc_tolower); }

std::string fold_case(std::string_view text) {
    if (is_ascii(text)) return to_lower(text);
    const std::string valid = map_characters(text, std::identity{});
    utf8proc_uint8_t* folded = nullptr;
    const auto options = static_cast<utf8proc_option_t>(  // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange): flags
        UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE | UTF8PROC_COMPAT);
    const utf8proc_ssize_t size = utf8proc_map(bytes_of(valid), std::ssize(valid), &folded, options);
    if (size < 0) throw std::bad_alloc();
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(folded, std::free);
    return {folded, folded + size};
}

bool matches_wildcards(std::string_view text, std::string_view pattern, char any, char one) {
    // After a mismatch only the last `any` takes one more character, since it can take whatever an earlier one could.
    std::optional<std::string_view> after_any;
    std::string_view retry;
    while (!text.empty()) {
        if (pattern.starts_with(any)) {
            pattern.remove_prefix(1);
            after_any = pattern;
            retry = text;
        } else if (pattern.starts_with(one) || pattern.starts_with(text.front())) {
            text.remove_prefix(pattern.starts_with(one) ? first_character(text).size : 1);
            pattern.remove_prefix(1);
        } else if (after_any) {
            retry.remove_prefix(first_character(retry).size);
            text = retry;
            pattern = *after_any;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of(any) == std::string_view::npos;
}

std::string printable(std::string_view text, std::string_view kept) {
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) return std::string(text);
    std::string result;
    result.reserve(text.size());
    for_each_character(text, [&](Character character, std::string_view bytes) {
        if ((character.code < 0x20 || character.code == 0x7F) && !contains(kept, bytes)) {
            result += "\xE2\x90";  // U+2400 and on
            result += static_cast<char>(0x80 + std::min<char32_t>(character.code, 0x21));
        } else {
            result += character.valid && !is_unsafe(character.code) ? bytes : kReplacement;
        }
    });
    return result;
}

std::string without_controls(std::string_view text) {
    std::string result;
    for_each_character(text, [&](Character character, std::string_view bytes) {
        const char32_t code = character.code;
        const bool is_mark = code == 0x061C || code == 0x200E || code == 0x200F || code == 0x2028 || code == 0x2029;
        result += code < 0x20 || code == 0x7F || is_mark || is_unsafe(code) ? "_" : bytes;
    });
    return result;
}

std::size_t display_width(std::string_view text) {
    if (is_ascii(text)) return text.size();
    std::size_t width = 0;
    for_each_character(text, [&](Character character, std::string_view) { width += cells(character.code); });
    return width;
}

std::string shorten(std::string_view text, std::size_t width) {
    if (display_width(text) <= width) return std::string(text);
    constexpr std::string_view kDots = "...";
    std::string result;
    std::size_t used = kDots.size();
    for_each_character(text, [&](Character character, std::string_view bytes) {
        used += cells(character.code);
        if (used <= width) result += bytes;
    });
    result += kDots;
    return result;
}

std::vector<std::string> wrap_list(const std::vector<std::string>& items, std::size_t width,
                                   std::string_view separator) {
    std::vector<std::string> lines;
    for (const std::string& item : items) {
        if (lines.empty()) {
            lines.push_back(item);
            continue;
        }
        lines.back() += separator;
        const bool fits = display_width(lines.back()) + 1 + display_width(item) + separator.size() <= width;
        if (fits) {
            lines.back() += ' ' + item;
        } else {
            lines.push_back(item);
        }
    }
    return lines;
}

std::vector<std::string> wrap_words(std::string_view text, std::size_t width) {
    const std::vector<std::string_view> words = split(text, ' ');
    return wrap_list({words.begin(), words.end()}, width, "");
}

}  // namespace sgftally
