#include "text/detect.hpp"

#include "text/ascii.hpp"
#include "text/encoding_cost.hpp"
#include "text/finding.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

/// The high bytes of a text, by what they are in UTF-8. A character that is cut short at the end of a value, as
/// servers do to long names, counts as nothing.
struct HighBytes {
    std::size_t telling = 0;  ///< in characters that another encoding seldom makes by chance
    std::size_t pairs = 0;    ///< in the other characters of two bytes, which it often does
    std::size_t broken = 0;

    explicit HighBytes(std::string_view sample) {
        char32_t before = '\n';
        for_each_character(sample, [&](Character character, std::string_view bytes) {
            const char after = bytes.end() == sample.end() ? '\n' : *bytes.end();
            const char32_t code = character.code;
            const bool in_latin_word = code < 0x220 && (is_letter(after) || (before < 0x80 && is_letter(char(before))));
            const bool in_other_word = code >= 0x370 && code < 0x700 && before >> 7U == code >> 7U;
            if (!character.valid) {
                broken += character.is_cut_off ? 0 : static_cast<std::size_t>(std::ranges::count_if(bytes, is_high));
            } else if (code >= 0x80) {
                (bytes.size() > 2 || in_latin_word || in_other_word ? telling : pairs) += bytes.size();
            }
            before = code;
        });
    }

    /// Real UTF-8 in which bytes have been spoilt keeps 60% or more in such characters, and real GBK has at most 50%.
    /// One character of three bytes beside a broken one is too little to go by.
    [[nodiscard]] bool mostly_utf8() const {
        return broken == 0 ? telling > 0 || pairs >= 10 : telling > std::max<std::size_t>(pairs + broken, 3);
    }
};

}  // namespace

std::vector<Encoding> possible_encodings(std::string_view sample, std::string_view declared, std::string_view hint) {
    if (is_plain_ascii(sample)) return {Encoding{}};
    const HighBytes bytes(sample);
    if (bytes.mostly_utf8()) return {Encoding{}};

    const std::optional<Encoding> named = find_encoding(declared);
    if (named && named->family != Encoding::Family::transcoded && !contains(named->name, "ASCII")) {
        // Converters relabel a file as UTF-8 and leave its bytes alone often enough that this label needs checking.
        if (named->family != Encoding::Family::utf8 || bytes.broken <= bytes.telling) return {*named};
    }
    if (is_ascii(sample)) {
        return {{.doubt = contains(sample, "\x1B$") ? "the text has the escapes of ISO 2022, and no CA says so" : ""}};
    }

    if (is_utf8(sample)) return {Encoding{}};

    std::vector<EncodingCost> costs = encoding_costs(sample);
    if (const auto hinted = find_encoding(hint)) {
        constexpr int kStart = 8;
        for (EncodingCost& cost : costs) cost.bits -= cost.encoding.name == hinted->name ? kStart : 0;
    }
    std::ranges::stable_sort(costs, {}, &EncodingCost::bits);
    std::vector<Encoding> ranked;
    for (EncodingCost& cost : costs) {
        Encoding& guess = ranked.emplace_back(std::move(cost.encoding));
        if (!named && !trim(declared).empty()) {
            guess.doubt = fmt::format("the encoding {} is unknown, so the text is read as {}", quote(declared, guess),
                                      guess.name);
        } else if (!cost.fits) {
            guess.doubt = fmt::format("the text is read as {}, which fits it badly", guess.name);
        }
    }
    return ranked;
}

std::string decode_unlabelled(std::string_view bytes) {
    if (is_ascii(bytes) || is_utf8(bytes)) return std::string(bytes);
    return to_utf8(bytes, possible_encodings(bytes).front());
}

}  // namespace sgftally
