// SGF as the FF[4] standard has it, under the standard's names.
#include "grammar/sgf.hpp"

#include "grammar/sgf_parts.hpp"

namespace sgftally::grammar {
namespace ff4 {

using namespace sgf;
using Kind = Token::Kind;
using x3::lexeme;

constexpr x3::rule<struct GameTree> game_tree{"GameTree"};
constexpr x3::rule<struct Sequence> sequence{"Sequence"};
constexpr x3::rule<struct Node> node{"Node"};
constexpr x3::rule<struct Property> property{"Property"};
constexpr x3::rule<struct PropIdent> prop_ident{"PropIdent"};
constexpr x3::rule<struct PropValue> prop_value{"PropValue"};

// The standard has GameTree = "(" Sequence { GameTree } ")". Here it is a loop with a count of the open
// variations, so that a million levels need no stack.
constexpr auto game_tree_def = '(' >> sequence >>
                               *((open_variation >> sequence) | (&(')' >> one_of<"()">) >> close_variation)) >> at_top
                               >> ')';

constexpr auto sequence_def = +node;

// `PlainMoves` is a short cut for the commonest nodes, and accepts nothing that the other way would not.
constexpr auto node_def = (token<Kind::plain_moves>(PlainMoves{}) | token<Kind::node>(x3::lit(';'))) >> *property;

constexpr auto property_def = prop_ident >> +prop_value;

constexpr auto prop_ident_def = token<Kind::name>(lexeme[+capital])[root_names_only_in_the_root];

constexpr auto character = +plain_byte | two_byte_character | ('\\' >> (two_byte_character | any_byte)) | none_of<"]">;

constexpr auto prop_value_def = lexeme['[' >> token<Kind::value> (*character)[swallows_nothing] >> ']'];

BOOST_SPIRIT_DEFINE(game_tree, sequence, node, property, prop_ident, prop_value)

// Collection = GameTree { GameTree }. With other text after it, the `)` may be one in `C[a note (see [1]) here]`.
constexpr auto game_in_collection = game_tree >> &(x3::no_skip[line_end] | x3::eoi | (x3::lit('(') >> ';'));

}  // namespace ff4

std::optional<SgfGame> parse_sgf(std::string_view text, std::size_t begin, LeadBytes lead, std::vector<Token>& tokens) {
    sgf::Parse parse(text, lead, tokens);
    const char* at = text.data() + begin;
    if (!x3::phrase_parse(at, text.data() + text.size(), x3::with<sgf::Parse>(parse)[ff4::game_in_collection], blank,
                          x3::skip_flag::dont_post_skip)) {
        return std::nullopt;
    }
    return SgfGame{.end = static_cast<std::size_t>(at - text.data()), .too_many_nodes = parse.nodes > kMaxNodes};
}

}  // namespace sgftally::grammar
