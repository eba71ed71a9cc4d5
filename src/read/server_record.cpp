#include "read/server_record.hpp"

#include "go/handicap.hpp"
#include "go/notation.hpp"
#include "read/sgf_values.hpp"
#include "read/tree_builder.hpp"
#include "text/ascii.hpp"
#include "text/detect.hpp"
#include "text/sgf_text.hpp"

namespace sgftally {
namespace {

using grammar::Play;

Color color_of(const Play& play) {
    return play.kind == Play::Kind::black || play.kind == Play::Kind::black_setup ? Color::black : Color::white;
}

}  // namespace

Encoding header_encoding(const Text& text, const grammar::ServerGame& game, std::string_view declared,
                         std::string_view hint) {
    if (text.encoding) return *text.encoding;
    std::string sample;
    for (const grammar::Field& field : game.fields) (sample += field.value) += '\n';
    return possible_encodings(sample, declared, hint).front();
}

ServerRecord::ServerRecord(Reading& reading, const grammar::ServerGame& game, std::string_view size)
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

void ServerRecord::set_encoding(Encoding encoding) { encoding_ = std::move(encoding); }

std::string ServerRecord::text(std::string_view key) const {
    const Decoded decoded = decode(game_[key], encoding_);
    reading_.note_decoding(game_[key], decoded, encoding_);
    return std::string(trim(decoded.text));
}

void ServerRecord::add_info(std::string_view name, std::string_view text) {
    if (!trim(text).empty()) reading_.record.add_property(0, name, escape_sgf(trim(text)));
}

void ServerRecord::add_plays(int implied_handicap, bool (*is_pass)(const Play&)) {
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
        if (is_setup && on_board) record.setup.push_back({tree.current(), point, point, color});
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

void ServerRecord::warn_of_damage() {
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

}  // namespace sgftally
