#include "text/detect.hpp"

#include "text/ascii.hpp"
#include "text/encoding_cost.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

struct Utf8Evidence {
    std::size_t strong = 0;  ///< characters that another encoding seldom makes by chance
    std::size_t weak = 0;    ///< pairs, which it often does
    std::size_t cut = 0;     ///< at the end of a value, where servers cut long names
    std::size_t broken = 0;

    explicit Utf8Evidence(std::string_view sample) {
        for (std::size_t at = 0; at < sample.size();) {
            const Character character = first_character(sample.substr(at));
            const std::size_t end = at + character.size;
            const char after = end < sample.size() ? sample[end] : '\n';
            const bool in_word = is_letter(after) || (at > 0 && is_letter(sample[at - 1]));
            if (!character.valid) {
                ++(after == '\n' && static_cast<unsigned char>(sample[at]) >= 0xC2 ? cut : broken);
            } else if (character.size > 1) {
                ++(character.size > 2 || (in_word && character.code < 0x220) ? strong : weak);
            }
            at = end;
        }
    }

    [[nodiscard]] bool flawless() const { return cut + broken == 0; }
    [[nodiscard]] bool plain() const {
        return flawless() ? strong > 0 || weak >= 5 : strong >= 2 * cut + 8 * broken && strong > weak;
    }
    /// Converters relabel a file as UTF-8 and leave its bytes alone often enough that the label needs checking.
    [[nodiscard]] bool possible() const { return broken <= strong; }
};

}  // namespace

std::vector<Encoding> possible_encodings(std::string_view sample, std::string_view declared, std::string_view hint) {
    if (is_ascii(sample)) return {Encoding{}};
    const Utf8Evidence utf8(sample);
    if (utf8.plain()) return {Encoding{}};

    if (const auto named = find_encoding(declared); named && !contains(named->name, "ASCII")) {
        const bool is_utf8 = named->family == Encoding::Family::utf8;
        if (is_utf8 ? utf8.possible() : named->family != Encoding::Family::wide) return {*named};
    }

    std::vector<EncodingCost> costs = encoding_costs(sample, utf8.broken == 0);
    if (const auto hinted = find_encoding(hint)) {
        constexpr int kStart = 8;
        for (EncodingCost& cost : costs) cost.bits -= cost.encoding.name == hinted->name ? kStart : 0;
    }
    std::ranges::stable_sort(costs, {}, &EncodingCost::bits);
    std::vector<Encoding> ranked;
    ranked.reserve(costs.size());
    for (EncodingCost& cost : costs) ranked.push_back(std::move(cost.encoding));
    return ranked;
}

std::string decode_unlabelled(std::string_view bytes) {
    if (is_ascii(bytes) || Utf8Evidence(bytes).flawless()) return std::string(bytes);
    return to_utf8(bytes, possible_encodings(bytes).front());
}

}  // namespace sgftally
