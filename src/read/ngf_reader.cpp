// Reads NGF, the records of WBaduk.
#include "read/dates.hpp"
#include "read/server_record.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

#include <cmath>

namespace sgftally {
namespace {

/// "name   7D*"
void add_ngf_player(ServerRecord& record, std::string_view key, std::string_view name, std::string_view rank) {
    const std::string text = record.text(key);
    const std::size_t gap = text.find_last_of(" \t");
    record.add_info(name, text.substr(0, gap));
    if (gap != std::string::npos) record.add_info(rank, text.substr(gap + 1));
}

void add_ngf_info(ServerRecord& record, const grammar::ServerGame& game) {
    record.add_info("EV", record.text("title"));
    add_ngf_player(record, "black", "PB", "BR");
    add_ngf_player(record, "white", "PW", "WR");
    record.add_info("DT", parse_date(record.text("date")).day);
    record.add_info("RE", record.text("result"));
    const int handicap = to_number(trim(game["handicap"])).value_or(0);
    if (const std::optional<double> komi = to_number<double>(trim(game["komi"]))) {
        // The komi of an even game is written without its half point.
        const bool lacks_half = handicap == 0 && *komi == std::floor(*komi);
        record.add_info("KM", fmt::format("{}", lacks_half ? *komi + 0.5 : *komi));
    }
    if (handicap >= 2) record.add_info("HA", fmt::to_string(handicap));
}

Encoding ngf_encoding(const Text& text, const grammar::ServerGame& game) { return header_encoding(text, game, {}, {}); }

void read_ngf(Reading& reading) {
    grammar::ServerGame game = grammar::parse_ngf(reading.text.bytes.substr(reading.begin));
    // Nothing marks the end of the moves, but the header counts them.
    game.closed = game.plays.size() >= to_number<std::size_t>(trim(game["moves"])).value_or(0);
    // Any line could be a title, so a title alone is no header.
    if (game.plays.empty() && trim(game["size"]).empty()) game.fields.clear();
    ServerRecord record(reading, game, game["size"]);
    if (reading.need != TextNeed::none) {
        record.set_encoding(ngf_encoding(reading.text, game));
        add_ngf_info(record, game);
    }
    record.add_plays(parse_handicap(game["handicap"]),
                     [](const grammar::Play& play) { return play.col < 0 && play.row < 0; });
}

}  // namespace

const Format kNgfFormat{.name = "ngf",
                        .recognises = grammar::looks_like_ngf,
                        .read = read_ngf,
                        .find_game = find_server_game,
                        .skim = skim_server<grammar::parse_ngf>,
                        .encoding_of = server_encoding<grammar::parse_ngf, ngf_encoding>};

}  // namespace sgftally
