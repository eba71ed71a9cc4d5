#include "text/utf8.hpp"

namespace sgftally {

Character first_character(std::string_view text) {
    const unsigned lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return {lead, 1, true};
    if (lead < 0xC2 || lead > 0xF4) return {};

    const std::size_t size = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    // The second byte's range shuts out long forms, surrogates and codes past U+10FFFF.
    unsigned low = 0x80;
    unsigned high = 0xBF;
    if (lead == 0xE0) low = 0xA0;
    if (lead == 0xF0) low = 0x90;
    if (lead == 0xED) high = 0x9F;
    if (lead == 0xF4) high = 0x8F;

    char32_t code = lead & (0x7FU >> size);
    for (std::size_t i = 1; i < size; ++i) {
        const unsigned byte = i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
        if (byte < low || byte > high) return {.size = i};
        code = code << 6U | (byte & 0x3FU);
        low = 0x80;
        high = 0xBF;
    }
    return {code, size, true};
}

std::string repair_utf8(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for_each_character(
        text, [&](Character character, std::string_view bytes) { result += character.valid ? bytes : kReplacement; });
    return result;
}

std::string to_half_width(std::string_view text) {
    std::string result;
    for_each_character(text, [&](Character character, std::string_view bytes) {
        if (character.code >= 0xFF01 && character.code <= 0xFF5E) {
            result += static_cast<char>(character.code - 0xFF01 + '!');
        } else {
            result += character.code == 0x3000 ? " " : bytes;
        }
    });
    return result;
}

}  // namespace sgftally
