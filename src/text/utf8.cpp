#include "text/utf8.hpp"

#include "text/ascii.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <optional>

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

}  // namespace

Character first_character(std::string_view text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    if (size > 0) return {static_cast<char32_t>(code), static_cast<std::size_t>(size), true};
    const auto meant = static_cast<std::size_t>(utf8proc_utf8class[*bytes_of(text)]);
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

bool is_like(std::string_view text, std::string_view pattern) {
    // Only the last `%` is ever tried further on: what an earlier one might take, it can take too.
    std::optional<std::string_view> after_percent;
    std::string_view retry;
    while (!text.empty()) {
        if (pattern.starts_with('%')) {
            after_percent = pattern = pattern.substr(1);
            retry = text;
        } else if (pattern.starts_with('_') || pattern.starts_with(text.front())) {
            text.remove_prefix(pattern.starts_with('_') ? first_character(text).size : 1);
            pattern.remove_prefix(1);
        } else if (after_percent) {
            text = retry = retry.substr(first_character(retry).size);
            pattern = *after_percent;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('%') == std::string_view::npos;
}

}  // namespace sgftally
