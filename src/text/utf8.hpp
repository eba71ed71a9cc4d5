// Characters of UTF-8, by way of utf8proc.
#pragma once

#include <string>
#include <string_view>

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

/// SQL's `like` on UTF-8: `%` is any text and `_` one character. It takes at most text times pattern.
bool is_like(std::string_view text, std::string_view pattern);

}  // namespace sgftally
