#include "read/sgf_properties.hpp"

#include "text/ascii.hpp"
#include "text/sgf_text.hpp"

#include <array>

namespace sgftally {
namespace {

using enum PropertyKind::Trait;

struct PropertyGroup {
    std::string_view names;
    unsigned traits;
};

constexpr std::array kPropertyGroups{
    PropertyGroup{"B W", standard | modelled | may_be_empty},
    PropertyGroup{"GM FF CA SZ", standard | modelled},
    PropertyGroup{"AB AW AE", standard | modelled | setup | list | points},
    PropertyGroup{"PL", standard | setup},
    PropertyGroup{"C BL WL OB OW MN BM", standard | of_move},
    PropertyGroup{"DO IT", standard | of_move | may_be_empty},
    PropertyGroup{"CR MA SL SQ TR", standard | of_move | list | points},
    PropertyGroup{"TB TW", standard | of_move | list | points | may_be_empty},
    // These two hold for the nodes that follow too.
    PropertyGroup{"DD VW", standard | list | points | may_be_empty},
    PropertyGroup{"AR LN", standard | of_move | list},
    PropertyGroup{"LB", standard | of_move | list | simple_text},
    PropertyGroup{"DM GB GW HO UC V", standard | of_move},
    PropertyGroup{"N", standard | of_move | simple_text},
    PropertyGroup{"FG", standard | may_be_empty | simple_text},
    PropertyGroup{"ST PM TM GC", standard},
    PropertyGroup{"AN BT CP GN ON OT PC RO SO US WT", standard | simple_text},
    PropertyGroup{"PB PW BR WR EV DT KM RU", standard | simple_text | game_info | in_position},
    PropertyGroup{"RE HA AP", standard | simple_text | game_info},
    // Sina, Cyberoro and the Nihon Ki-in put the event, the date and the komi under these names.
    PropertyGroup{"TE", standard | of_move | game_info},
    PropertyGroup{"KO", standard | of_move | game_info | may_be_empty},
    PropertyGroup{"RD", game_info},
};

constexpr std::size_t kLetterSlots = 32;

/// For one or two capitals, or one capital and a blank.
constexpr std::size_t slot_of_name(std::string_view name) {
    const auto letter = [&](std::size_t at) { return at < name.size() ? std::size_t(name[at]) % kLetterSlots : 0; };
    return (letter(0) * kLetterSlots) + letter(1);
}

constexpr auto kTraitsByName = [] {
    std::array<std::uint16_t, kLetterSlots * kLetterSlots> table{};
    for (const auto& [names, traits] : kPropertyGroups) {
        for (std::size_t at = 0; at < names.size(); ++at) {
            if (at == 0 || names[at - 1] == ' ') table[slot_of_name(names.substr(at, 2))] = std::uint16_t(traits);
        }
    }
    return table;
}();

}  // namespace

PropertyKind property_kind(std::string_view name) {
    return PropertyKind(name.size() > 2 ? 0 : kTraitsByName[slot_of_name(name)]);
}

std::string standard_name(std::string_view written) {
    if (std::ranges::all_of(written, is_upper)) return std::string(written);
    if (to_lower(written) == "size") return "SZ";
    if (std::ranges::none_of(written, is_upper) || (written.size() == 2 && is_upper(written[0])))
        return to_upper(written);
    std::string capitals(written);
    std::erase_if(capitals, is_lower);
    return capitals;
}

std::string property_text(std::string_view name, std::string_view value) {
    std::string text = unescape_sgf(value);
    if (property_kind(name).is(simple_text)) std::ranges::replace_if(text, is_blank, ' ');
    return text;
}

}  // namespace sgftally
