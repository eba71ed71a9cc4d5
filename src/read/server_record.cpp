#include "read/server_record.hpp"

#include "go/handicap.hpp"
#include "go/notation.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

using grammar::Play;

Color color_of(const Play& play) {
    return play.kind == Play::Kind::black || play.kind == Play::Kind::black_setup ? Color::black : Color::white;
}

/// The encoding of a game's header. `declared` and `hint` are labels of encodings, and may be empty.
/// A server's game takes all the text up to the next one.

bool is_setup(const Play& play) { return play.kind == Play::Kind::black_setup || play.kind == Play::Kind::white_setup; }

/// `kPass` for a point off the board.
Point point_of(const Play& play, Size size) {
    const bool is_on_board = play.col >= 0 && play.col < size.width && play.row >= 0 && play.row < size.height;
    return play.kind != Play::Kind::pass && is_on_board ? Point::at(play.row, play.col) : kPass;
}

}  // namespace

ServerRecord::ServerRecord(Reading& reading, const grammar::ServerGame& game, std::string_view size)
    : reading_(reading), game_(game) {
    reading.end = reading.begin + game.size;
    if (game.fields.empty() && game.plays.empty()) {
        throw Error(code::kUnknownFormat, say("no-header-or-move", "there is neither a header nor a move"),
                    {reading.begin});
    }
    if (trim(size).empty()) return;
    const std::optional<Size> parsed = parse_size(size);
    if (!parsed) throw Error(code::kBadSize, describe_bad_size(size), {reading.offset_of(size)});
    reading.record.size = *parsed;
}

std::string ServerRecord::text(std::string_view key) const {
    const Decoded decoded = decode(game_[key], encoding_);
    reading_.note_decoding(game_[key], decoded, encoding_);
    return std::string(trim(decoded.text));
}

void ServerRecord::add_info(std::string_view name, std::string_view text) {
    if (!trim(text).empty()) reading_.record.add_property(0, name, escape_sgf(trim(text)));
}

void ServerRecord::add_plays(int implied_handicap, bool (*is_pass)(const grammar::Play&)) {
    Record& record = reading_.record;
    TreeBuilder tree(record, reading_.begin);
    Color last_mover = implied_handicap >= 2 ? Color::black : Color::white;
    for (const grammar::Play& play : game_.plays) {
        if (is_setup(play)) {
            add_setup(play, tree);
            continue;
        }
        last_mover = play.kind == grammar::Play::Kind::pass ? opponent(last_mover) : color_of(play);
        const Point point = point_of(play, record.size);
        const std::uint32_t offset = reading_.offset_of(play.written);
        tree.add_node({offset, {point, last_mover}});
        if (reading_.need == TextNeed::all)
            record.add_property(tree.current(), color_letter(last_mover), sgf_point(point));
        if (point == kPass && !is_pass(play))
            record.bad_points.push_back({tree.current(), offset, true, quote(play.written)});
    }
    tree.finish();
    add_implied_handicap(implied_handicap);
    warn_of_damage();
}

void ServerRecord::add_setup(const grammar::Play& play, TreeBuilder& tree) {
    Record& record = reading_.record;
    if (record.nodes.back().move.exists()) tree.add_node();
    const Point point = point_of(play, record.size);
    if (point == kPass) {
        record.bad_points.push_back({tree.current(), reading_.offset_of(play.written), false, quote(play.written)});
    } else {
        record.setup.push_back({tree.current(), {point, point}, color_of(play)});
    }
}

void ServerRecord::add_implied_handicap(int stones) {
    Record& record = reading_.record;
    if (has_usual_handicap(record.size, stones)) {
        add_handicap(record, stones, ThirdStone::top_left);
    } else if (stones >= 2) {
        reading_.findings.add(code::kBadPoint, {reading_.begin}, [&] {
            return say("no-handicap-points", "{} handicap stones have no usual points on {}, and are left out", stones,
                       size_name(record.size));
        });
    }
}

void ServerRecord::warn_of_damage() {
    for (const std::string_view line : game_.broken_lines) {
        reading_.findings.add(code::kStrayText, {reading_.offset_of(line)},
                              [&] { return say("broken-move", "{} is no whole move, and is skipped", quote(line)); });
    }
    std::string_view last = game_.end_of_moves;
    if (last.empty() && !game_.plays.empty()) last = game_.plays.back().written;
    const std::size_t tail = last.empty() ? reading_.end : reading_.offset_of(last) + last.size();
    warn_of_foreign_game(reading_.text, reading_.text.bytes.substr(tail, reading_.end - tail), reading_.findings);
    if (!game_.closed) {
        reading_.record.is_cut_off = true;
        reading_.findings.add(code::kTruncated, {reading_.end}, [] {
            return say("ends-inside-game", "the text ends inside the game, which is read up to there");
        });
    }
}

Encoding header_encoding(const Text& text, const grammar::ServerGame& game, std::string_view declared,
                         std::string_view hint) {
    if (text.encoding) return *text.encoding;
    std::string sample;
    for (const grammar::Field& field : game.fields) sample.append(field.value).append("\n");
    return possible_encodings(sample, declared, hint).front();
}

std::size_t find_server_game(const Text& text, std::size_t from) {
    return text.bytes.find_first_not_of(kBlanks, from) == std::string_view::npos ? std::string_view::npos : from;
}

}  // namespace sgftally
