#include "read/sgf_notes.hpp"

#include "go/notation.hpp"
#include "read/game_info.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

#include <set>

namespace sgftally {
namespace {

using grammar::Token;
using Kind = Token::Kind;

class HabitFinder {
public:
    HabitFinder(const Reading& reading, SgfSyntax& syntax) : reading_(reading), syntax_(syntax) {}

    void look() {
        for (const Token& token : syntax_.tokens()) {
            offset_ = token.offset();
            if (token.kind() == Kind::spelt_break) note(code::kLineEnds, "a line break is spelt out with a backslash");
            if (token.kind() >= Kind::stray) continue;  // the tokens of repair have drawn warnings
            look_at_structure(token.kind());
            const std::string_view text = token.in(reading_.text.bytes);
            if (token.kind() == Kind::name) look_at_name(text);
            if (token.kind() == Kind::value) look_at_value(text);
            if (token.kind() == Kind::plain_moves) {
                grammar::for_each_plain_move(
                    text, [this](const char* move) { look_at_plain_move({move, grammar::kPlainMoveSize}); });
            }
            previous_ = token.kind();
        }
        if (const Encoding& encoding = syntax_.encoding(); encoding.family != Encoding::Family::utf8) {
            offset_ = reading_.begin;
            note(code::kEncoding, "{}", encoding.doubt ? encoding.doubt->text : "the text is read as " + encoding.name);
        }
    }

private:
    template <class... Values>
    void note(Code code, std::string_view text, const Values&... values) {
        reading_.findings.add(code, {offset_}, [&] { return fmt::format(fmt::runtime(text), values...); });
    }

    void look_at_structure(Kind kind) {
        const bool starts_node = kind == Kind::node || kind == Kind::plain_moves;
        if (starts_node || kind == Kind::open) names_.clear();
        if (previous_ == Kind::open && kind == Kind::name) note(code::kNoSemicolon, "no ; follows the (");
        if (previous_ == Kind::node && starts_node) note(code::kEmptyNode, "an empty node stands before this one");
        if (previous_ == Kind::open && kind == Kind::close) note(code::kEmptyNode, "a variation is empty");

        if (kind == Kind::open) is_first_variation_.push_back(previous_ != Kind::close);
        if (kind != Kind::close) return;
        if (previous_ == Kind::close && closed_first_) note(code::kNestedMoves, "a variation has no alternative");
        closed_first_ = is_first_variation_.back();
        is_first_variation_.pop_back();
    }

    void look_at_plain_move(std::string_view move) {
        offset_ = reading_.offset_of(move);
        name_ = std::string(1, move[1]);
        names_ = {name_};
        look_at_value(move.substr(3, 2));
    }

    void look_at_name(std::string_view written) {
        name_ = standard_name(written);
        if (name_ != written) note(code::kNameSpelling, "{} is read as {}", written, name_);
        if (!property_kind(name_).is(PropertyKind::standard))
            note(code::kUnknownProperty, "{} is no property of FF[4]", name_);
        if (!names_.insert(name_).second) note(code::kRepeatedProperty, "{} stands twice in one node", name_);
        if (names_.contains("B") && names_.contains("W"))
            note(code::kTwoMoves, "B and W in one node are played in order");
    }

    void look_at_value(std::string_view value) {
        const Size size = reading_.record.size;
        const PropertyKind kind = property_kind(name_);
        std::string usual(value);
        if (name_ == "B" || name_ == "W") {
            if (const auto point = parse_move(value, size); point && value != "tt") usual = sgf_point(*point);
        } else if (trim(value).empty()) {
            if (!kind.is(PropertyKind::may_be_empty)) note(code::kEmptyValue, "{} is empty", name_);
        } else if (kind.is(PropertyKind::setup) && kind.is(PropertyKind::points)) {
            if (const auto corners = parse_rectangle(value, size))
                usual = sgf_rectangle(corners->top_left, corners->bottom_right);
        } else if (name_ == "SZ") {
            usual = sgf_size(size);
        } else if (is_nonsense(name_, syntax_.decode(value))) {
            note(code::kOddValue, "{} is {}, which says nothing that can be used", name_, quote(syntax_.decode(value)));
        }
        if (usual != value) note(code::kValueSpelling, "{} is read as {}[{}]", quote(value), name_, usual);
    }

    const Reading& reading_;
    SgfSyntax& syntax_;
    std::size_t offset_ = 0;
    Kind previous_ = Kind::open;
    std::string name_;
    std::set<std::string, std::less<>> names_;  ///< of the current node
    std::vector<bool> is_first_variation_;
    bool closed_first_ = false;
};

}  // namespace

void note_sgf_habits(const Reading& reading, SgfSyntax& syntax) { HabitFinder(reading, syntax).look(); }

}  // namespace sgftally
