#include "grammar/gib.hpp"
#include "read/info_values.hpp"
#include "read/server_readers.hpp"
#include "read/server_record.hpp"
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
        case 7: return "B+T";
        case 8: return "W+T";
        default: return {};
    }
}

/// "name (5D)"
void add_gib_player(ServerRecord& record, std::string_view key, std::string_view name, std::string_view rank) {
    const std::string text = record.text(key);
    const std::size_t open = text.ends_with(')') ? text.rfind('(') : std::string::npos;
    record.add_info(name, text.substr(0, open));
    if (open != std::string::npos) record.add_info(rank, text.substr(open + 1, text.size() - open - 2));
}

void add_gib_info(ServerRecord& record, const grammar::ServerGame& game) {
    const std::string_view kind = game["GIBOKIND"];
    record.choose_encoding({}, kind == "Korea" ? "cp949" : (kind == "China" ? "gb18030" : ""));
    add_gib_player(record, "GAMEBLACKNAME", "PB", "BR");
    add_gib_player(record, "GAMEWHITENAME", "PW", "WR");
    record.add_info("EV", record.text("GAMENAME"));
    record.add_info("PC", record.text("GAMEPLACE"));

    std::string stamp(item_after(game["GAMETAG"], "C"));
    std::ranges::replace(stamp, ':', '-');
    const std::string day = parse_date(stamp).day;
    record.add_info("DT", day.empty() ? parse_date(record.text("GAMEDATE")).day : day);
    record.add_info("RE", gib_result(game));
    if (const auto tenths = gib_number(game, "GONGJE:", "G")) record.add_info("KM", fmt::format("{}", *tenths / 10.0));
    if (parse_handicap(game["INI"]) > 0) record.add_info("HA", game["INI"]);
}

}  // namespace

void read_gib(Reading& reading) {
    const grammar::ServerGame game = grammar::parse_gib(reading.text.bytes.substr(reading.begin));
    ServerRecord record(reading, game, {});
    if (reading.need != TextNeed::none) add_gib_info(record, game);
    record.add_plays(parse_handicap(game["INI"]),
                     [](const grammar::Play& play) { return play.kind == grammar::Play::Kind::pass; });
}

}  // namespace sgftally
