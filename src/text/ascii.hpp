// Small questions about bytes, answered the same in every locale.
#pragma once

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <charconv>
#include <cstdint>
#include <optional>
#include <ranges>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sgftally {

inline constexpr std::string_view kBlanks = " \t\r\n\v\f";

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
constexpr bool is_letter(char byte) { return is_upper(byte) || is_lower(byte); }
constexpr bool is_blank(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
constexpr bool is_high(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

inline bool is_ascii(std::string_view text) {
    unsigned char all = 0;
    for (const char byte : text) all |= static_cast<unsigned char>(byte);  // no early exit, so that it is vectorised
    return all < 0x80;
}

/// ASCII without the escape and the shift by which ISO 2022 makes other characters of it.
inline bool is_plain_ascii(std::string_view text) {
    unsigned char odd = 0;
    for (const char byte : text) odd |= static_cast<unsigned char>(is_high(byte) || byte == '\x1B' || byte == '\x0E');
    return odd == 0;
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline std::string to_lower(std::string_view text) {
    return boost::to_lower_copy(std::string(text), std::locale::classic());
}
inline std::string to_upper(std::string_view text) {
    return boost::to_upper_copy(std::string(text), std::locale::classic());
}

/// Boost's `trim` does not work on a view.
constexpr std::string_view trim(std::string_view text) {
    const auto* const begin = std::ranges::find_if_not(text, is_blank);
    return {begin, std::find_if_not(text.rbegin(), std::reverse_iterator(begin), is_blank).base()};
}

inline std::string without_blanks(std::string_view text) {
    std::string result(text);
    std::erase_if(result, is_blank);
    return result;
}

/// Always one part more than there are separators.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const auto part : std::views::split(text, separator)) parts.emplace_back(part.begin(), part.end());
    if (parts.empty()) parts.push_back(text);
    return parts;
}

/// Whether `word` is one of the blank-separated `words`.
inline bool is_one_of(std::string_view word, std::string_view words) {
    return std::ranges::any_of(std::views::split(words, ' '),
                               [&](auto part) { return std::ranges::equal(part, word); });
}

/// The number that all of `text` spells, if it fits.
template <class Number = int>
std::optional<Number> to_number(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

#ifndef __cpp_lib_to_chars
/// libc++ has no `from_chars` for it. A stream would also take a plus sign and hexadecimal.
template <>
inline std::optional<double> to_number<double>(std::string_view text) {
    if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
        return std::nullopt;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}
#endif

/// Takes the last extension off a path, and returns it in lower case. A name's leading dot starts none.
inline std::string take_extension(std::string_view& path) {
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos || dot <= path.rfind('/') + 1) return {};
    const std::string_view extension = path.substr(dot + 1);
    path = path.substr(0, dot);
    return to_lower(extension);
}

/// A hash that is the same on every system. `std::hash` has only 32 bits under WebAssembly.
constexpr std::uint64_t fnv1a(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

}  // namespace sgftally
