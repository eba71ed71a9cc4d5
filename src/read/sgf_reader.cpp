#include "read/sgf_reader.hpp"

#include "go/handicap.hpp"
#include "read/game_info.hpp"
#include "read/sgf_notes.hpp"
#include "read/sgf_root.hpp"
#include "read/sgf_values.hpp"
#include "read/tree_builder.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

using grammar::Token;

static_assert(grammar::kMaxNodes == TreeBuilder::kMaxNodes);

class SgfReader {
public:
    SgfReader(Reading& reading, SgfSyntax& syntax)
        : reading_(reading), record_(reading.record), syntax_(syntax), tree_(record_, reading.begin) {}

    void read() {
        if (syntax_.game().too_many_nodes) tree_.refuse_nodes();
        const SgfRoot root = read_sgf_root(reading_, syntax_.tokens());
        record_.size = root.size;
        for (const Token& token : syntax_.tokens()) {
            if (token.kind() == Token::Kind::plain_move) [[likely]] {
                on_plain_move(token);
            } else {
                on_token(token);
            }
        }
        tree_.finish();
        if (lacks_handicap_stones(root.handicap)) {
            add_handicap(record_, root.handicap,
                         root.from_fox ? ThirdStone::top_left : ThirdStone::bottom_right_if_legal);
            reading_.findings.add(code::kHandicapAdded, {root.handicap_offset}, [&] {
                return fmt::format("HA is {} and no stone is set up, so the usual ones are placed", root.handicap);
            });
        }
    }

private:
    /// What has been seen since the last `;`.
    struct Group {
        std::uint32_t first_node = 0;  ///< a second move makes a second node, and setup goes before both
        bool wants_node = false;
        bool move_is_blank = false;
        bool has_rn = false;
        bool has_pt = false;
    };

    void on_plain_move(const Token& token) {
        const char* const text = reading_.text.bytes.data() + token.offset();  // ;B[pd]
        const Color color = text[1] == 'B' ? Color::black : Color::white;
        const Point point = Point::at(text[4] - 'a', text[3] - 'a');  // a capital wraps round, far off any board
        tree_.add_node({token.offset() + 1, {point, color}});
        group_ = {tree_.current()};
        if (!record_.size.contains(point)) [[unlikely]]
            set_move(color, {text + 3, 2}, token.offset() + 1);
        if (reading_.need == TextNeed::all) record_.add_property(tree_.current(), {text + 1, 1}, {text + 3, 2});
    }

    void on_token(const Token& token) {
        const std::string_view text = token.in(reading_.text.bytes);
        switch (token.kind()) {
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
                    return fmt::format("{} belongs to no property, and is skipped", quote(trim(text)));
                });
                break;
            default:
                reading_.findings.add(code::kUnescapedBracket, {token.offset()}, [&] {
                    return fmt::format("a ] in {} is not written \\], and is kept as text", shown_name());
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
        name_ = standard_name(written);
        name_offset_ = reading_.offset_of(written);
        const std::string_view name = name_;
        move_color_ = name == "B" ? Color::black : (name == "W" ? Color::white : Color::none);
        is_setup_ = name == "AB" || name == "AW" || name == "AE";
        is_kept_ = reading_.need == TextNeed::all || (reading_.need == TextNeed::game_info && is_game_info(name));

        // Without a `;`, a remark after a variation belongs to the node that was interrupted.
        const bool changes_board = move_color_ != Color::none || is_setup_;
        if (tree_.after_open() || (tree_.after_close() && (group_.wants_node || changes_board))) start_node();
        group_.has_rn = group_.has_rn || name == "RN";
        group_.has_pt = group_.has_pt || name == "PT";
        if (group_.has_rn && group_.has_pt) tree_.mark_diagram();
    }

    void on_value(std::string_view value) {
        if (move_color_ != Color::none) on_move(value);
        if (is_setup_ && !trim(value).empty()) on_setup(value);
        if (is_kept_) record_.add_property(tree_.current(), name_, syntax_.decode(value));
    }

    void on_move(std::string_view value) {
        const Color earlier = record_.nodes[tree_.current()].move.color;
        if (earlier == move_color_ && !group_.move_is_blank) return;
        if (earlier == opponent(move_color_)) tree_.add_node();
        group_.move_is_blank = trim(value).empty();
        set_move(move_color_, value, name_offset_);
    }

    void set_move(Color color, std::string_view value, std::uint32_t offset) {
        const std::optional<Point> point = parse_move(value, record_.size);
        record_.nodes[tree_.current()] = {offset, {point.value_or(kPass), color}};
        if (!point)
            record_.bad_points.push_back({tree_.current(), offset, true, reading_.offset_of(value), length(value)});
    }

    void on_setup(std::string_view value) {
        const Color color = name_[1] == 'B' ? Color::black : (name_[1] == 'W' ? Color::white : Color::none);
        if (const auto corners = parse_rectangle(value, record_.size)) {
            record_.setup.push_back({group_.first_node, corners->first, corners->second, color});
        } else {
            const std::uint32_t offset = reading_.offset_of(value);
            record_.bad_points.push_back({group_.first_node, offset, false, offset, length(value)});
        }
    }

    static std::uint32_t length(std::string_view value) { return static_cast<std::uint32_t>(value.size()); }

    [[nodiscard]] std::string_view shown_name() const { return std::string_view(name_).substr(0, 20); }

    [[nodiscard]] bool lacks_handicap_stones(int handicap) const {
        if (!has_usual_handicap(record_.size, handicap)) return false;
        for (std::uint32_t node = 0; node < record_.lines.front().end; ++node) {
            const auto adds_stones = [](const Setup& setup) { return setup.color != Color::none; };
            if (std::ranges::any_of(record_.setup_of(node), adds_stones)) return false;
            if (const Move move = record_.nodes[node].move; move.exists()) return move.color == Color::white;
        }
        return false;
    }

    Reading& reading_;
    Record& record_;
    SgfSyntax& syntax_;
    TreeBuilder tree_;
    Group group_;

    // The property whose values are coming.
    std::string name_;
    std::uint32_t name_offset_ = 0;
    Color move_color_ = Color::none;
    bool is_setup_ = false;
    bool is_kept_ = false;
};

}  // namespace

void read_sgf(Reading& reading) {
    thread_local std::vector<Token> tokens;  // its memory serves game after game
    SgfSyntax syntax(reading.text, reading.begin, tokens);
    reading.end = syntax.game().end;
    SgfReader(reading, syntax).read();
    if (!syntax.game().closed) {
        const bool at_end = reading.end == reading.text.bytes.size();
        const std::size_t last = reading.text.bytes.find_last_not_of(kBlanks, reading.end - 1) + 1;
        reading.findings.add(code::kTruncated, {at_end ? last : reading.end},
                             at_end ? "the text ends inside the game, which is read up to there"
                                    : "a new game starts before this one has closed");
    }
    if (reading.findings.wants_notes()) note_sgf_habits(reading, syntax);
}

void inspect_sgf_gap(std::string_view gap, std::size_t offset, Findings& findings) {
    if (const std::size_t move = grammar::find_sgf_move(gap); move != std::string_view::npos) {
        findings.add(code::kStrayText, {offset + move}, "moves stand outside any game, and are skipped");
    } else if (const std::size_t text = gap.find_first_not_of(kBlanks); text != std::string_view::npos) {
        findings.add(code::kOutsideText, {offset + text},
                     [&] { return fmt::format("{} stands outside any game", quote(trim(gap))); });
    }
}

}  // namespace sgftally
