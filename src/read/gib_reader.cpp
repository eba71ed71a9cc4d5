// Reads GIB, the records of Tygem.
#include "read/dates.hpp"
#include "read/server_record.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

/// What follows `prefix` in the item of a comma-separated list that starts with it.
std::string_view item_after(std::string_view list, std::string_view prefix) {
    for (const std::string_view item : split(list, ',')) {
        if (trim(item).starts_with(prefix)) return trim(item).substr(prefix.size());
    }
    return {};
}

/// A number that both GAMEINFOMAIN and GAMETAG may hold.
std::optional<int> gib_number(const grammar::ServerGame& game, std::string_view key, std::string_view tag) {
    const std::optional<int> number = to_number(item_after(game["GAMEINFOMAIN"], key));
    return number ? number : to_number(item_after(game["GAMETAG"], tag));
}

std::string gib_result(const grammar::ServerGame& game) {
    const int tenths = gib_number(game, "ZIPSU:", "Z").value_or(0);
    const std::string margin = tenths > 0 ? fmt::format("{}", tenths / 10.0) : "";
    switch (gib_number(game, "GRLT:", "W").value_or(-1)) {
        case 0: return "B+" + margin;
        case 1: return "W+" + margin;
        case 3: return "B+R";
        case 4: return "W+R";
        case 5: return "B+F";
        case 6: return "W+F";
        case 7: return "B+T";
        case 8: return "W+T";
        default: return {};
    }
}

/// Levels count up from 18K, which is 0.
std::string gib_rank(std::optional<int> level) {
    constexpr int kFirstDan = 18;
    constexpr int kNinthDan = 26;  // no file has shown what the higher levels mean
    if (!level || *level < 0 || *level > kNinthDan) return {};
    if (*level < kFirstDan) return fmt::format("{}K", kFirstDan - *level);
    return fmt::format("{}D", *level - kFirstDan + 1);
}

/// From "name (5D)", or in newer files from pairs such as "BNICK:name".
void add_gib_player(ServerRecord& record, std::string_view name_key, std::string_view color) {
    const std::string text = record.text(name_key);
    const std::string pairs = record.text(fmt::format("{}USERINFO", color));
    const auto item = [&](std::string_view key) { return item_after(pairs, fmt::format("{}{}:", color, key)); };
    const std::size_t open = text.ends_with(')') ? text.rfind('(') : std::string::npos;
    const std::string_view nickname = item("NICK").empty() ? item("ID") : item("NICK");
    record.add_info(fmt::format("P{}", color), text.empty() ? nickname : std::string_view(text).substr(0, open));
    record.add_info(fmt::format("{}R", color), open == std::string::npos
                                                   ? gib_rank(to_number(item("LV")))
                                                   : text.substr(open + 1, text.size() - open - 2));
}

void add_gib_info(ServerRecord& record, const grammar::ServerGame& game) {
    add_gib_player(record, "GAMEBLACKNAME", "B");
    add_gib_player(record, "GAMEWHITENAME", "W");
    const std::string pairs = record.text("GAMEINFOSUB");
    const auto field_or_pair = [&](std::string_view key, std::string_view pair) {
        return game[key].empty() ? std::string(item_after(pairs, pair)) : record.text(key);
    };
    record.add_info("EV", field_or_pair("GAMENAME", "GNAME:"));
    record.add_info("PC", field_or_pair("GAMEPLACE", "GPLC:"));

    std::string stamp(item_after(game["GAMETAG"], "C"));
    std::ranges::replace(stamp, ':', '-');
    const std::string day = parse_date(stamp).day;
    record.add_info("DT", day.empty() ? parse_date(field_or_pair("GAMEDATE", "GDATE:")).day : day);
    record.add_info("RE", gib_result(game));
    if (const auto tenths = gib_number(game, "GONGJE:", "G")) record.add_info("KM", fmt::format("{}", *tenths / 10.0));
    if (parse_handicap(game["INI"]) > 0) record.add_info("HA", game["INI"]);
}

Encoding gib_encoding(const Text& text, const grammar::ServerGame& game) {
    const std::string_view kind = game["GIBOKIND"];
    return header_encoding(text, game, {}, kind == "Korea" ? "cp949" : (kind == "China" ? "gb18030" : ""));
}

void read_gib(Reading& reading) {
    const grammar::ServerGame game = grammar::parse_gib(reading.text.bytes.substr(reading.begin));
    ServerRecord record(reading, game, item_after(game["GAMEINFOMAIN"], "LINE:"));
    if (reading.need != TextNeed::none) {
        record.set_encoding(gib_encoding(reading.text, game));
        add_gib_info(record, game);
    }
    record.add_plays(parse_handicap(game["INI"]),
                     [](const grammar::Play& play) { return play.kind == grammar::Play::Kind::pass; });
}

}  // namespace

const Format kGibFormat{.name = "gib",
                        .recognises = grammar::looks_like_gib,
                        .read = read_gib,
                        .find_game = find_server_game,
                        .skim = skim_server<grammar::parse_gib>,
                        .encoding_of = server_encoding<grammar::parse_gib, gib_encoding>};

}  // namespace sgftally
