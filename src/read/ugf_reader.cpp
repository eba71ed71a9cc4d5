// Reads UGF, the records of Pandanet.
#include "read/dates.hpp"
#include "read/server_record.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

std::string_view ugf_item(std::string_view list, std::size_t index) {
    const std::vector<std::string_view> items = split(list, ',');
    return index < items.size() ? trim(items[index]) : std::string_view();
}

/// "B,7.50", or "W,C" after a resignation.
std::string ugf_result(std::string_view winner) {
    const std::string_view color = ugf_item(winner, 0);
    const std::string_view margin = ugf_item(winner, 1);
    if (color != "B" && color != "W") return color == "D" ? "0" : "";
    if (const double points = to_number<double>(margin).value_or(0); points > 0)
        return fmt::format("{}+{}", color, points);
    return fmt::format("{}+{}", color, margin == "C" ? "R" : (is_one_of(margin, "R T F") ? margin : ""));
}

void add_ugf_info(ServerRecord& record, const grammar::ServerGame& game) {
    record.add_info("PB", ugf_item(record.text("PlayerB"), 0));
    record.add_info("BR", ugf_item(record.text("PlayerB"), 1));
    record.add_info("PW", ugf_item(record.text("PlayerW"), 0));
    record.add_info("WR", ugf_item(record.text("PlayerW"), 1));
    const std::string title = record.text("Title");
    record.add_info("EV", title.substr(0, title.find_last_not_of(", ") + 1));
    record.add_info("PC", record.text("Place"));
    record.add_info("DT", parse_date(record.text("Date")).day);
    record.add_info("RE", ugf_result(game["Winner"]));
    const std::string handicap = record.text("Hdcp");
    record.add_info("KM", ugf_item(handicap, 1));
    if (parse_handicap(ugf_item(handicap, 0)) > 0) record.add_info("HA", ugf_item(handicap, 0));
}

Encoding ugf_encoding(const Text& text, const grammar::ServerGame& game) {
    const Encoding encoding = header_encoding(text, game, game["Lang"], "cp932");
    const bool takes_default = trim(game["Lang"]).empty() && encoding.family != Encoding::Family::utf8;
    return takes_default ? header_encoding(text, game, "cp932", {}) : encoding;
}

void read_ugf(Reading& reading) {
    grammar::ServerGame game = grammar::parse_ugf(reading.text.bytes.substr(reading.begin));
    ServerRecord record(reading, game, game["Size"]);
    if (const std::string_view crypt = trim(game["Crypt"]);
        !crypt.empty() && crypt != "0" && !contains(crypt, "PLAIN_UGF_FILE")) {
        throw Error(
            code::kUnreadable,
            say("enciphered-ugf", "the file is enciphered; save it again from Pandanet's program as plain UGF or SGF"),
            {reading.offset_of(crypt)});
    }
    if (trim(game["CoordinateType"]) == "IGS") {
        for (grammar::Play& play : game.plays) play.row = reading.record.size.height - 1 - play.row;
    }
    if (reading.need != TextNeed::none) {
        record.set_encoding(ugf_encoding(reading.text, game));
        add_ugf_info(record, game);
    }
    record.add_plays(0, [](const grammar::Play&) { return true; });
}

}  // namespace

const Format kUgfFormat{.name = "ugf",
                        .recognises = grammar::looks_like_ugf,
                        .read = read_ugf,
                        .find_game = find_server_game,
                        .skim = skim_server<grammar::parse_ugf>,
                        .encoding_of = server_encoding<grammar::parse_ugf, ugf_encoding>};

}  // namespace sgftally
