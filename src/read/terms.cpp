// What a record says about how its game is played and counted.
#include "read/game_info.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

/// Whether an RU value has one of the `words`, or one of the `parts` anywhere. Both are parted by blanks.
bool names_rules(std::string_view text, std::string_view words, std::string_view parts) {
    std::string plain = to_lower(text);
    std::ranges::replace_if(plain, [](char byte) { return !is_letter(byte) && !is_digit(byte); }, ' ');
    return std::ranges::any_of(split(plain, ' '), [&](std::string_view word) { return is_one_of(word, words); }) ||
           std::ranges::any_of(split(parts, ' '),
                               [&](std::string_view part) { return contains(to_lower(text), part); });
}

constexpr std::string_view kPlainAreaRules = "nz zealand newzealand ing goe tromp tromptaylor";

PerColor<PointSet> territories_in(const Record& record, std::uint32_t node) {
    PerColor<PointSet> marks;
    for (const Property& property : record.properties_of(node)) {
        const std::string_view name = record.name(property);
        if (name != "TB" && name != "TW") continue;
        if (const std::optional<Region> region = parse_rectangle(record.value(property), record.size))
            marks[name == "TB" ? Color::black : Color::white].insert(*region);
    }
    return marks;
}

}  // namespace

// KataGo spells its rules out, as in koSIMPLEscoreAREAtaxNONEsui1whbN.

bool allows_suicide(std::string_view rules) { return names_rules(rules, kPlainAreaRules, "sui1 应氏 應氏"); }

std::optional<Rules> parse_rules(std::string_view text) {
    if (names_rules(text, "jp ja jpn kr ko kor", "japan japon korea territory 日本 韩国 韓國 韓国 한국 일본 数目 數目"))
        return Rules::japanese;
    if (names_rules(text, "aga bga ffg", "american british french whbn-1")) return Rules::aga;
    if (names_rules(text, "cn zh chn", "chin whbn 中国 中國 중국 数子 數子")) return Rules::chinese;
    if (names_rules(text, kPlainAreaRules, "area 应氏 應氏 応氏 응씨 新西兰") || to_lower(text) == "tt")
        return Rules::plain_area;
    return std::nullopt;
}

Terms terms_of(const Record& record, GameInfo& info, std::uint32_t line, std::uint32_t move) {
    Terms terms{parse_rules(info.rules()).value_or(Rules::japanese), info.komi().value_or(0), info.handicap()};
    std::uint32_t moves = 0;
    int passes = 0;
    for (const auto [begin, end] : record.path_of(line)) {
        for (std::uint32_t node = begin; node < end; ++node) {
            const Move played = record.nodes[node].move;
            if (played.exists() && ++moves > move) return terms;
            if (played.exists()) passes = played.places_stone() ? 0 : passes + 1;
            terms.is_over = passes >= 2;
            if (moves < move) continue;
            if (const auto marks = territories_in(record, node); marks != PerColor<PointSet>{}) terms.marks = marks;
        }
    }
    return terms;
}

}  // namespace sgftally
