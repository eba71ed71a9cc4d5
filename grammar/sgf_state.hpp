// What the SGF rules remember while they run, and the actions that change it.
#pragma once

#include "grammar/bytes.hpp"
#include "grammar/sgf.hpp"

namespace sgftally::grammar {

struct SgfState {
    std::string_view text{};
    LeadBytes lead = LeadBytes::none;
    std::vector<Token>* tokens = nullptr;
    std::size_t nodes = 0;          ///< at least; it is there to bound the tokens
    std::size_t depth = 0;          ///< of variations; a count where other parsers recurse
    std::size_t open_brackets = 0;  ///< in the current value
    bool has_bare_bracket = false;  ///< in the current value
    bool depends_on_encoding = false;
};

template <class Context>
SgfState& state(const Context& context) {
    return x3::get<SgfState>(context);
}

/// A rule either emits tokens or only moves past the text.
enum class Mode : std::uint8_t { emit, skim };

/// `rule`, as a token.
template <Mode M, Token::Kind Kind, class Rule>
constexpr auto token(const Rule& rule) {
    if constexpr (M == Mode::skim) {
        return rule;
    } else {
        return x3::raw[rule][([](const auto& context) {
            SgfState& now = state(context);
            if constexpr (Kind == Token::Kind::plain_moves || Kind == Token::Kind::node) ++now.nodes;
            if constexpr (Kind == Token::Kind::bare_bracket) {
                if (std::exchange(now.has_bare_bracket, true)) return;
            }
            if (now.nodes > kMaxNodes) return;
            const std::string_view text = matched(context);
            now.tokens->emplace_back(Kind, text.data() - now.text.data(), text.size());
        })];
    }
}

/// Matches nothing, and only if `test(state)` holds.
template <class Test>
constexpr auto when(Test test) {
    return x3::eps[([test](const auto& context) { x3::_pass(context) = test(state(context)); })];
}

/// Matches nothing, and calls `change(state)`.
template <class Change>
constexpr auto then(Change change) {
    return x3::eps[([change](const auto& context) { change(state(context)); })];
}

}  // namespace sgftally::grammar
