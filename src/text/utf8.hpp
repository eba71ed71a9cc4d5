// UTF-8 by way of utf8proc: its characters, letter case, and text as a person sees it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sgftally {

inline constexpr std::string_view kReplacement = "\xEF\xBF\xBD";
/// No UTF-8 has this byte. It stands for a character that could not be transcoded, until the text is decoded.
inline constexpr std::string_view kUnreadableByte = "\xFF";
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

struct Character {
    char32_t code = 0xFFFD;
    std::size_t size = 1;  ///< in bytes; a broken character has those that it did get, and each `?` in the place of one
    bool valid = false;
    bool is_cut_off = false;  ///< it starts well, and the text or its line ends before it does
};

/// `text` must not be empty.
Character first_character(std::string_view text);

/// Calls `visit(character, its bytes)` for each character.
template <class Visit>
void for_each_character(std::string_view text, const Visit& visit) {
    while (!text.empty()) {
        const Character character = first_character(text);
        visit(character, text.substr(0, character.size));
        text.remove_prefix(character.size);
    }
}

bool is_utf8(std::string_view text);

/// The UTF-8 of one character.
std::string utf8_of(char32_t code);

/// Full-width ASCII and the ideographic blank become ASCII.
std::string to_half_width(std::string_view text);

/// Each character in lower case, as SQL's `lower` gives it.
std::string lower_case(std::string_view text);

/// The same for texts that differ only in letter case, or in whether an accent is a character of its own.
std::string fold_case(std::string_view text);

/// In `pattern`, `any` stands for any text and `one` for one character. It takes at most text times pattern.
bool matches_wildcards(std::string_view text, std::string_view pattern, char any, char one);

/// SQL's `like`.
inline bool is_like(std::string_view text, std::string_view pattern) {
    return matches_wildcards(text, pattern, '%', '_');
}

/// Valid UTF-8 in which control characters show as their pictures (ESC as ␛), except those in `kept`.
std::string printable(std::string_view text, std::string_view kept = {});

/// For a file's name: each control character, and each that steers the direction of writing, becomes `_`.
std::string without_controls(std::string_view text);

/// The number of terminal cells that the text takes.
std::size_t display_width(std::string_view text);

/// `text` if it fits in `width` cells, else its start and "...".
std::string shorten(std::string_view text, std::size_t width);

/// The items, with the separator and a blank between them, in lines of at most `width` cells. No item is split.
std::vector<std::string> wrap_list(const std::vector<std::string>& items, std::size_t width,
                                   std::string_view separator = ",");

std::vector<std::string> wrap_words(std::string_view text, std::size_t width);

}  // namespace sgftally
