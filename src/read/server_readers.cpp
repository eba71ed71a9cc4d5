// Reads the records of Tygem (GIB), WBaduk (NGF) and Pandanet (UGF).
#include "go/handicap.hpp"
#include "go/notation.hpp"
#include "grammar/servers.hpp"
#include "read/formats.hpp"
#include "read/game_info.hpp"
#include "read/sgf_values.hpp"
#include "read/tree_builder.hpp"
#include "text/ascii.hpp"

#include <cmath>

namespace sgftally {
namespace {

using grammar::Play;

Color color_of(const Play& play) {
    return play.kind == Play::Kind::black || play.kind == Play::Kind::black_setup ? Color::black : Color::white;
}

/// Makes a record of a server's game, with its information under SGF's names.
class ServerRecord {
public:
    /// `size` is as written, or empty for 19x19. Throws `Error` if no board has it.
    ServerRecord(Reading& reading, const grammar::ServerGame& game, std::string_view size)
        : reading_(reading), game_(game) {
        reading.end = reading.begin + game.size;
        if (game.fields.empty() && game.plays.empty()) {
            throw Error(code::kUnknownFormat, "there is neither a header nor a move", {reading.begin});
        }
        if (trim(size).empty()) return;
        const std::optional<Size> parsed = parse_size(size);
        if (!parsed) throw Error(code::kBadSize, describe_bad_size(size), {reading.offset_of(size)});
        reading.record.size = *parsed;
    }

    /// Must be called before `text`.
    void set_encoding(Encoding encoding) { encoding_ = std::move(encoding); }

    /// A header's value as UTF-8, trimmed. Split it only afterwards: a second byte may look like ASCII.
    [[nodiscard]] std::string text(std::string_view key) const {
        const Decoded decoded = decode(game_[key], encoding_);
        reading_.note_decoding(game_[key], decoded, encoding_);
        return std::string(trim(decoded.text));
    }

    /// Adds a property of the root, unless the text is empty.
    void add_info(std::string_view name, std::string_view text) {
        if (!trim(text).empty()) reading_.record.add_property(0, name, escape_sgf(trim(text)));
    }

    /// Adds the stones. A point off the board is a pass; `is_pass` says whether that is what the format means by it.
    void add_plays(int implied_handicap, bool (*is_pass)(const grammar::Play&)) {
        Record& record = reading_.record;
        TreeBuilder tree(record, reading_.begin);
        Color mover = implied_handicap >= 2 ? Color::black : Color::white;  // of the last move
        for (const Play& play : game_.plays) {
            const std::uint32_t offset = reading_.offset_of(play.written);
            const bool on_board = play.kind != Play::Kind::pass && play.col >= 0 && play.col < record.size.width &&
                                  play.row >= 0 && play.row < record.size.height;
            const Point point = on_board ? Point::at(play.row, play.col) : kPass;
            const bool is_setup = play.kind == Play::Kind::black_setup || play.kind == Play::Kind::white_setup;
            const Color color = color_of(play);
            if (!is_setup) {
                mover = play.kind == Play::Kind::pass ? opponent(mover) : color;
                tree.add_node({offset, {point, mover}});
                if (reading_.need == TextNeed::all)
                    record.add_property(tree.current(), color_letter(mover), sgf_point(point));
            } else if (record.nodes.back().move.exists()) {
                tree.add_node();
            }
            if (is_setup && on_board) record.setup.push_back({tree.current(), {point, point}, color});
            if (!on_board && (is_setup || !is_pass(play))) {
                record.bad_points.push_back({tree.current(), offset, !is_setup, quote(play.written)});
            }
        }
        tree.finish();

        if (has_usual_handicap(record.size, implied_handicap)) {
            add_handicap(record, implied_handicap, ThirdStone::top_left);
        } else if (implied_handicap >= 2) {
            reading_.findings.add(code::kBadPoint, {reading_.begin}, [&] {
                return fmt::format("{} handicap stones have no usual points on {}, and are left out", implied_handicap,
                                   size_name(record.size));
            });
        }
        warn_of_damage();
    }

private:
    void warn_of_damage() {
        for (const std::string_view line : game_.broken_lines) {
            reading_.findings.add(code::kStrayText, {reading_.offset_of(line)},
                                  [&] { return fmt::format("{} is no whole move, and is skipped", quote(line)); });
        }
        std::string_view last = game_.end_of_moves;
        if (last.empty() && !game_.plays.empty()) last = game_.plays.back().written;
        const std::size_t tail = last.empty() ? reading_.end : reading_.offset_of(last) + last.size();
        warn_of_foreign_game(reading_.text, reading_.text.bytes.substr(tail, reading_.end - tail), reading_.findings);
        if (!game_.closed) {
            reading_.record.is_cut_off = true;
            reading_.findings.add(code::kTruncated, {reading_.end},
                                  "the text ends inside the game, which is read up to there");
        }
    }

    Reading& reading_;
    const grammar::ServerGame& game_;
    Encoding encoding_;
};

/// The encoding of a game's header. `declared` and `hint` are labels of encodings, and may be empty.
Encoding header_encoding(const Text& text, const grammar::ServerGame& game, std::string_view declared,
                         std::string_view hint) {
    if (text.encoding) return *text.encoding;
    std::string sample;
    for (const grammar::Field& field : game.fields) (sample += field.value) += '\n';
    return possible_encodings(sample, declared, hint).front();
}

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

/// 17 is 1K, and 18 is 1D. No file has shown what the levels past 9D mean.
std::string gib_rank(std::optional<int> level) {
    if (!level || *level < 0 || *level > 26) return {};
    return *level < 18 ? fmt::format("{}K", 18 - *level) : fmt::format("{}D", *level - 17);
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
        record.add_info("KM", fmt::format("{}", handicap == 0 && *komi == std::floor(*komi) ? *komi + 0.5 : *komi));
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
        throw Error(code::kUnreadable,
                    "the file is enciphered; save it again from Pandanet's program as plain UGF or SGF",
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

/// A server's game takes all the text up to the next one.
std::size_t find_adjoining(const Text& text, std::size_t from) {
    return text.bytes.find_first_not_of(kBlanks, from) == std::string_view::npos ? std::string_view::npos : from;
}

template <grammar::ServerGame (*Parse)(std::string_view)>
std::size_t skim_server(const Text& text, std::size_t begin, ParsedGames* /*parsed*/) {
    return begin + Parse(text.bytes.substr(begin)).size;
}

template <grammar::ServerGame (*Parse)(std::string_view), Encoding (*Choose)(const Text&, const grammar::ServerGame&)>
Encoding server_encoding(const Text& text, std::size_t begin) {
    return Choose(text, Parse(text.bytes.substr(begin)));
}

}  // namespace

using grammar::parse_gib, grammar::parse_ngf, grammar::parse_ugf;

const Format kGibFormat{"gib",
                        grammar::looks_like_gib,
                        read_gib,
                        false,
                        find_adjoining,
                        skim_server<parse_gib>,
                        server_encoding<parse_gib, gib_encoding>};
const Format kNgfFormat{"ngf",
                        grammar::looks_like_ngf,
                        read_ngf,
                        false,
                        find_adjoining,
                        skim_server<parse_ngf>,
                        server_encoding<parse_ngf, ngf_encoding>};
const Format kUgfFormat{"ugf",
                        grammar::looks_like_ugf,
                        read_ugf,
                        false,
                        find_adjoining,
                        skim_server<parse_ugf>,
                        server_encoding<parse_ugf, ugf_encoding>};

}  // namespace sgftally
