#include "read/rules.hpp"

#include "text/ascii.hpp"

namespace sgftally {
namespace {

/// Blank-separated names. Those in Latin letters must be whole words. Other scripts put no blanks between words, so
/// their names count anywhere.
using Names = std::string_view;

constexpr Names kJapanese =
    "jp ja jpn japan japanese japon japonais japonaise japonaises japanisch japanische kr kor korea korean "
    "日本 韩国 韓國 韓国 한국 일본";
constexpr Names kAga = "aga bga ffg american british french";
constexpr Names kChinese =
    "cn zh chn china chinese chinois chinoise chinoises chinesisch chinesische 中国 中國 중국 数子 數子";
constexpr Names kWithSuicide = "nz zealand newzealand ing goe tromp tromptaylor 应氏 應氏 応氏 응씨 新西兰";
/// These say how to count, and give way to the name of a rule set.
constexpr Names kByTerritory = "territory 数目 數目";
constexpr Names kByArea = "area";
/// The old Chinese rules take two points from each group.
constexpr Names kWithGroupTax = "tax ancient old tang stone 还棋头 還棋頭 古棋 切り賃";

bool has_name(std::string_view lower_case, Names names) {
    std::string words(lower_case);
    std::ranges::replace_if(words, [](char byte) { return !is_letter(byte); }, ' ');
    return std::ranges::any_of(split(names, ' '), [&](std::string_view name) {
        return is_ascii(name) ? is_one_of(name, words) : contains(lower_case, name);
    });
}

/// KataGo spells its rules out, as in koSIMPLEscoreAREAtaxNONEsui1whbN.
std::optional<NamedRules> parse_katago_rules(std::string_view lower_case) {
    const auto has = [&](std::string_view part) { return contains(lower_case, part); };
    if (has("scoreterritory")) return NamedRules{Rules::japanese, !has("taxall") && !has("taxnone")};
    if (!has("scorearea")) return std::nullopt;
    const bool is_understood = !has("taxall") && !has("taxseki") && !has("button1");
    if (has("whbn-1")) return NamedRules{Rules::aga, is_understood};
    return NamedRules{has("whbn") ? Rules::chinese : Rules::plain_area, is_understood};
}

std::optional<Rules> counting_named_in(std::string_view lower_case) {
    // Beside other words, ko is the rule of that name and not Korea.
    if (has_name(lower_case, kJapanese) || lower_case == "ko") return Rules::japanese;
    if (has_name(lower_case, kAga)) return Rules::aga;
    if (has_name(lower_case, kChinese)) return Rules::chinese;
    if (has_name(lower_case, kWithSuicide) || lower_case == "tt") return Rules::plain_area;
    if (has_name(lower_case, kByTerritory)) return Rules::japanese;
    if (has_name(lower_case, kByArea)) return Rules::plain_area;
    return std::nullopt;
}

}  // namespace

NamedRules parse_rules(std::string_view text) {
    const std::string lower_case = to_lower(trim(text));
    if (lower_case.empty() || lower_case == "?") return {};
    if (const std::optional<NamedRules> rules = parse_katago_rules(lower_case)) return *rules;
    const std::optional<Rules> counting = counting_named_in(lower_case);
    return {counting, counting && !has_name(lower_case, kWithGroupTax)};
}

bool allows_suicide(std::string_view text) {
    const std::string lower_case = to_lower(text);
    return contains(lower_case, "sui1") || has_name(lower_case, kWithSuicide);
}

}  // namespace sgftally
