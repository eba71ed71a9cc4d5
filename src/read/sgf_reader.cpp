#include "go/handicap.hpp"
#include "go/notation.hpp"
#include "read/game_info.hpp"
#include "read/sgf_notes.hpp"
#include "read/sgf_syntax.hpp"
#include "read/sgf_values.hpp"
#include "read/tree_builder.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

/// What shows that the Fox server wrote a record. Its older files name only GNU Go, but have Fox's own clock.
struct FoxSigns {
    bool names_fox = false;
    bool names_gnu_go = false;
    bool has_periods = false;      ///< TC
    bool has_period_time = false;  ///< TT

    void add_application(std::string_view name) {
        names_fox = names_fox || contains(name, "foxwq") || contains(name, "YuanYu");
        names_gnu_go = names_gnu_go || name == "GNU Go:3.8";
    }

    [[nodiscard]] bool are_enough() const { return names_fox || (names_gnu_go && has_periods && has_period_time); }
};

/// What must be known before a game's points can be read. It may stand anywhere before the first variation ends.
struct SgfRoot {
    Size size;
    int handicap = 0;
    std::uint32_t handicap_offset = 0;
    bool from_fox = false;
    bool allows_suicide = false;
};

/// Throws `Error` for another game than Go, and for a board that cannot be.
SgfRoot read_sgf_root(const Reading& reading, SgfSyntax& syntax) {
    SgfRoot root;
    // The first value of each that is not empty.
    std::string_view game;
    std::string_view size;
    std::string_view handicap;
    FoxSigns fox;
    int name = 0;
    for (const grammar::Token& token : syntax.tokens()) {
        if (token.kind() == grammar::Token::Kind::close) break;
        if (token.kind() == grammar::Token::Kind::name) name = code_of_written(token.in(reading.text.bytes));
        if (token.kind() != grammar::Token::Kind::value) continue;
        const auto value = [&] { return trim(token.in(reading.text.bytes)); };
        const auto keep_first = [&](std::string_view& kept) {
            if (kept.empty()) kept = value();
        };
        switch (name) {
            case name_code("GM"): keep_first(game); break;
            case name_code("SZ"): keep_first(size); break;
            case name_code("HA"): keep_first(handicap); break;
            case name_code("AP"): fox.add_application(value()); break;
            case name_code("TC"): fox.has_periods = true; break;
            case name_code("TT"): fox.has_period_time = true; break;
            case name_code("RU"): root.allows_suicide = root.allows_suicide || allows_suicide(value()); break;
            default: break;
        }
    }

    root.from_fox = fox.are_enough();
    if (parse_number(game).value_or(1) > 1) {
        throw Error(code::kNotGo, say("not-go", "GM is {}, another game than Go, which is 1", quote(game)),
                    {reading.offset_of(game)});
    }
    if (!size.empty()) {
        const std::optional<Size> parsed = parse_size(syntax.decode(size));
        if (!parsed) throw Error(code::kBadSize, describe_bad_size(syntax.decode(size)), {reading.offset_of(size)});
        root.size = *parsed;
    }
    if (!handicap.empty()) {
        root.handicap = parse_handicap(handicap);
        root.handicap_offset = reading.offset_of(handicap);
    }
    return root;
}

using grammar::Token;

static_assert(grammar::kMaxNodes == TreeBuilder::kMaxNodes);

/// The nodes of a `plain_moves` token that starts at `offset`, and whether all their points are surely on the board.
/// Nearly every move of a collection comes through here, and the loop needs all the registers.
[[gnu::noinline]] std::pair<std::span<const Node>, bool> plain_nodes(std::string_view moves, std::uint32_t offset,
                                                                     Size size) {
    thread_local std::vector<Node> nodes;  // it never shrinks, so that no game pays for clearing it
    nodes.resize(std::max(nodes.size(), moves.size() / grammar::kPlainMoveSize));
    Node* const first = nodes.data();
    Node* node = first;
    Point highest;
    grammar::for_each_plain_move(moves, [&](const char* move) {
        // A capital letter gives a point far off any board, and the caller then parses that move again.
        const Point point = Point::at(move[4] - 'a', move[3] - 'a');
        node->move = {point, move[1] == 'B' ? Color::black : Color::white};
        node->offset = offset + static_cast<std::uint32_t>(move + 1 - moves.data());
        ++node;
        highest = {std::max(highest.row, point.row), std::max(highest.col, point.col)};
    });
    return {{first, node}, size.contains(highest)};
}

class SgfReader {
public:
    SgfReader(Reading& reading, SgfSyntax& syntax)
        : reading_(reading), record_(reading.record), syntax_(syntax), tree_(record_, reading.begin) {}

    void read() {
        if (syntax_.game().too_many_nodes) tree_.refuse_nodes();
        const SgfRoot root = read_sgf_root(reading_, syntax_);
        record_.allows_suicide = root.allows_suicide;
        record_.size = root.size;
        record_.is_from_fox = root.from_fox;
        for (const Token& token : syntax_.tokens()) on_token(token);
        tree_.finish();
        if (implies_handicap(record_, root.handicap)) {
            add_handicap(record_, root.handicap,
                         root.from_fox ? ThirdStone::top_left : ThirdStone::bottom_right_if_legal);
            reading_.findings.add(code::kHandicapAdded, {root.handicap_offset}, [&] {
                return say("handicap-added", "HA is {} and no stone is set up, so the usual ones are placed",
                           root.handicap);
            });
        }
    }

private:
    /// What has been seen since the last `;`.
    struct Group {
        std::uint32_t first_node = 0;  ///< a second move makes a second node, and setup goes before both
        bool wants_node = false;       ///< a `;` has come after a variation, and its node is not made yet
        bool move_is_blank = false;
        // RN and PT together mark the first node of a commentary's diagram.
        bool has_rn = false;
        bool has_pt = false;
    };

    /// Warns of a node that follows a variation's `)`.
    void warn_if_after_close(std::string_view piece) {
        if (tree_.after_variation()) {
            reading_.findings.add(code::kBareVariation, {reading_.offset_of(piece)}, [] {
                return say("bare-variation",
                           "nodes follow a variation without a ( of their own, and are read as a last variation");
            });
        } else if (tree_.after_close()) {
            reading_.findings.add(code::kInterruptedLine, {reading_.offset_of(piece)},
                                  "the line goes on after a diagram");
        }
    }

    void on_plain_moves(std::string_view moves) {
        warn_if_after_close(moves);
        const Size size = record_.size;
        const auto [nodes, all_on_board] = plain_nodes(moves, reading_.offset_of(moves), size);
        const std::uint32_t first = tree_.add_nodes(nodes);
        group_ = {tree_.current()};
        const bool keeps_text = reading_.need == TextNeed::all;
        if (all_on_board && !keeps_text) return;
        for (const Node& node : std::span(record_.nodes).subspan(first)) {
            const auto index = static_cast<std::uint32_t>(&node - record_.nodes.data());
            const std::string_view value = reading_.text.bytes.substr(node.offset + 2, 2);
            if (keeps_text) record_.add_property(index, color_letter(node.move.color), value);
            if (!size.contains(node.move.point)) set_move(index, node.move.color, value, node.offset);
        }
    }

    void on_token(const Token& token) {
        const std::string_view text = token.in(reading_.text.bytes);
        switch (token.kind()) {
            case Token::Kind::plain_moves: on_plain_moves(text); break;
            case Token::Kind::node: on_semicolon(&token == syntax_.tokens().data()); break;
            case Token::Kind::name: on_name(text); break;
            case Token::Kind::value: on_value(text); break;
            case Token::Kind::open: tree_.open_variation(); break;
            case Token::Kind::close:
                tree_.close_variation();
                group_ = {tree_.current()};
                break;
            case Token::Kind::stray:
                reading_.findings.add(code::kStrayText, {token.offset()}, [&] {
                    return say("no-property", "{} belongs to no property, and is skipped",
                               quote(syntax_.decode(trim(text))));
                });
                break;
            case Token::Kind::spelt_break: break;
            case Token::Kind::bare_bracket:
                reading_.findings.add(code::kUnescapedBracket, {token.offset()}, [&] {
                    constexpr std::size_t kLongestName = 20;  // a damaged one can have any length
                    return say("unescaped-bracket", "a ] in {} is not written \\], and is kept as text",
                               written_name_.substr(0, kLongestName));
                });
        }
    }

    void on_semicolon(bool opens_root) {
        // An empty node after a variation must not become the first child, so it waits for its first property.
        if (tree_.after_close()) {
            group_.wants_node = true;
        } else if (!opens_root) {
            start_node();
        }
    }

    void start_node() {
        tree_.add_node();
        group_ = {tree_.current()};
    }

    void on_name(std::string_view written) {
        written_name_ = written;
        has_value_ = false;
        name_ = code_of_written(written);
        move_color_ = name_ == name_code("B") ? Color::black : (name_ == name_code("W") ? Color::white : Color::none);
        is_setup_ = name_ == name_code("AB") || name_ == name_code("AW") || name_ == name_code("AE");
        if (reading_.need != TextNeed::none) {
            kept_name_ = standard_name(written);
            if (reading_.need == TextNeed::game_info && !property_kind(kept_name_).is(PropertyKind::game_info))
                kept_name_.clear();
        }

        // Without a `;`, a remark after a variation belongs to the node that was interrupted.
        const bool changes_board = move_color_ != Color::none || is_setup_;
        if (tree_.after_open() || (tree_.after_close() && (group_.wants_node || changes_board))) {
            warn_if_after_close(written);
            start_node();
        }
        group_.has_rn = group_.has_rn || name_ == name_code("RN");
        group_.has_pt = group_.has_pt || name_ == name_code("PT");
        if (group_.has_rn && group_.has_pt) tree_.mark_diagram();
    }

    void on_value(std::string_view value) {
        if (move_color_ != Color::none) on_move(value);
        if (is_setup_ && !trim(value).empty()) on_setup(value);
        if (kept_name_.empty()) return;
        std::string_view text = syntax_.decode(value);
        if (text.data() != value.data()) reading_.note_decoding(value, syntax_.decoded(), syntax_.encoding());
        if (record_.is_from_fox && contains(text, "\\u")) {
            unescaped_ = without_unicode_escapes(text);
            text = unescaped_;
        }
        if (has_value_) {
            record_.add_value(text);
        } else {
            record_.add_property(tree_.current(), kept_name_, text);
        }
        has_value_ = true;
    }

    void on_move(std::string_view value) {
        const Color earlier = record_.nodes[tree_.current()].move.color;
        if (earlier == move_color_ && !group_.move_is_blank) return;
        if (earlier == opponent(move_color_)) tree_.add_node();
        group_.move_is_blank = trim(value).empty();
        set_move(tree_.current(), move_color_, value, reading_.offset_of(written_name_));
    }

    void set_move(std::uint32_t node, Color color, std::string_view value, std::uint32_t offset) {
        const std::optional<Point> point = parse_move(value, record_.size);
        record_.nodes[node] = {offset, {point.value_or(kPass), color}};
        if (!point) record_.bad_points.push_back({node, offset, true, quote(syntax_.decode(value))});
    }

    void on_setup(std::string_view value) {
        const Color color =
            name_ == name_code("AB") ? Color::black : (name_ == name_code("AW") ? Color::white : Color::none);
        if (const auto corners = parse_rectangle(value, record_.size)) {
            record_.setup.push_back({group_.first_node, *corners, color});
        } else {
            record_.bad_points.push_back(
                {group_.first_node, reading_.offset_of(value), false, quote(syntax_.decode(value))});
        }
    }

    Reading& reading_;
    Record& record_;
    SgfSyntax& syntax_;
    TreeBuilder tree_;
    Group group_;
    std::string unescaped_;

    // The property whose values are coming.
    std::string_view written_name_;
    int name_ = 0;           ///< see `name_code`
    std::string kept_name_;  ///< empty unless the command wants the property
    Color move_color_ = Color::none;
    bool is_setup_ = false;
    bool has_value_ = false;
};

void read_sgf(Reading& reading) {
    SgfSyntax syntax(reading.text, reading.begin);
    reading.end = syntax.game().end;
    SgfReader(reading, syntax).read();
    if (reading.text.bytes[reading.begin] != '(')
        reading.findings.add(code::kMissingStart, {reading.begin},
                             [] { return say("missing-start", "the game lacks its first (, and is read from here"); });
    if (!syntax.game().closed) {
        reading.record.is_cut_off = true;
        const bool at_end = reading.end == reading.text.bytes.size();
        const std::size_t last = reading.text.bytes.find_last_not_of(kBlanks, reading.end - 1) + 1;
        reading.findings.add(code::kTruncated, {at_end ? last : reading.end}, [&] {
            return at_end ? say("ends-inside-game", "the text ends inside the game, which is read up to there")
                          : say("game-not-closed", "a new game starts before this one has closed");
        });
    }
    if (reading.findings.wants_notes()) note_sgf_habits(reading, syntax);
}

std::size_t find_sgf(const Text& text, std::size_t from) {
    const bool lacks_start = from == 0 && text.starts_file && grammar::starts_with_sgf_node(text.bytes);
    return lacks_start ? text.bytes.find(';') : grammar::find_sgf_game(text.bytes, from);
}

std::size_t skim_sgf(const Text& text, std::size_t begin, ParsedGames* parsed) {
    const SgfSyntax syntax(text, begin);
    if (parsed != nullptr) syntax.keep_in(*parsed);
    return syntax.game().end;
}

bool holds_sgf(std::string_view bytes) { return find_sgf({bytes}, 0) != std::string_view::npos; }

Encoding sgf_encoding(const Text& text, std::size_t begin) { return SgfSyntax(text, begin).encoding(); }

}  // namespace

const Format kSgfFormat{.name = "sgf",
                        .recognises = holds_sgf,
                        .read = read_sgf,
                        .find_game = find_sgf,
                        .skim = skim_sgf,
                        .encoding_of = sgf_encoding};

}  // namespace sgftally
