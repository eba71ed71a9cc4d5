// What the grammars share. X3's own character classes assert on bytes from 0x80, so these work on plain bytes.
#pragma once

#include <boost/spirit/home/x3.hpp>

#include <array>
#include <string>
#include <string_view>

namespace sgftally::grammar {

namespace x3 = boost::spirit::x3;

/// The base of a parser that only moves past text. `Derived` has `bool match(first, last, context)`.
template <class Derived>
struct Recogniser : x3::parser<Derived> {    // NOLINT(bugprone-crtp-constructor-accessibility): parsers are aggregates
    using attribute_type = x3::unused_type;  // NOLINT(readability-identifier-naming): X3's name
    static constexpr bool has_attribute = false;  // NOLINT(readability-identifier-naming): X3's name

    bool parse(const char*& first, const char* const& last, const auto& context, auto& /*rule*/,
               auto& /*attribute*/) const {
        return this->derived().match(first, last, context);
    }
};

/// Matches one byte of a set, with one look-up.
struct ByteSet : Recogniser<ByteSet> {
    using Table = std::array<bool, 256>;
    const Table* members;

    bool match(const char*& first, const char* const& last, const auto& context) const {
        x3::skip_over(first, last, context);
        if (first == last || !(*members)[static_cast<unsigned char>(*first)]) return false;
        ++first;
        return true;
    }
};

/// A string literal as a template argument.
template <std::size_t N>
struct ByteList {
    std::array<char, N> bytes{};

    // NOLINTNEXTLINE(google-explicit-constructor, modernize-avoid-c-arrays): a literal converts to it
    constexpr ByteList(const char (&literal)[N]) : bytes(std::to_array(literal)) {}

    /// As in a regular expression, `a-z` is a range.
    [[nodiscard]] constexpr ByteSet::Table table(bool listed) const {
        ByteSet::Table members{};
        members.fill(!listed);
        for (std::size_t i = 0; i + 1 < N; ++i) {
            const std::size_t low = static_cast<unsigned char>(bytes[i]);
            if (i + 3 < N && bytes[i + 1] == '-') i += 2;
            for (std::size_t byte = low; byte <= static_cast<unsigned char>(bytes[i]); ++byte) members[byte] = listed;
        }
        return members;
    }
};

template <ByteList List, bool Listed>
inline constexpr ByteSet::Table kByteTable = List.table(Listed);

template <ByteList List>
inline constexpr ByteSet one_of{{}, &kByteTable<List, true>};

template <ByteList List>
inline constexpr ByteSet none_of{{}, &kByteTable<List, false>};

inline constexpr auto any_byte = none_of<"">;
inline constexpr auto digit = one_of<"0-9">;
inline constexpr auto capital = one_of<"A-Z">;
inline constexpr auto letter = one_of<"A-Za-z">;
inline constexpr auto space = one_of<" \t">;
inline constexpr auto blank = one_of<" \t\r\n\v\f">;
inline constexpr auto line_break = x3::lit("\r\n") | one_of<"\r\n">;
inline constexpr auto rest_of_line = *none_of<"\r\n">;
inline constexpr auto line_end = *space >> (line_break | x3::eoi);
inline constexpr auto any_line = !x3::eoi >> rest_of_line >> -line_break;
/// Files that were joined keep their marks.
inline constexpr auto byte_order_mark = one_of<"\xEF"> >> one_of<"\xBB"> >> one_of<"\xBF">;

/// The bytes that `raw[...]` matched, inside its action.
template <class Context>
std::string_view matched(const Context& context) {
    return {x3::_attr(context).begin(), x3::_attr(context).end()};
}

/// `rule`, keeping the bytes that it matched in `target`.
template <class Rule>
auto into(std::string_view& target, const Rule& rule) {
    return x3::raw[rule][([&target](const auto& context) { target = matched(context); })];
}

/// A whole number that is kept in `target`.
inline auto into(int& target) {
    return x3::int_[([&target](const auto& context) { target = x3::_attr(context); })];
}

/// How many bytes at the start of `text` match `rule`; none if it fails.
template <class Rule>
std::size_t match_length(std::string_view text, const Rule& rule) {
    const char* first = text.data();
    return x3::parse(first, text.data() + text.size(), rule) ? static_cast<std::size_t>(first - text.data()) : 0;
}

template <class Rule>
bool starts_with(std::string_view text, const Rule& rule) {
    const char* first = text.data();
    return x3::parse(first, text.data() + text.size(), rule);
}

/// The first offset, at or after `from`, at which `rule` matches; or npos.
template <class Rule>
std::size_t find_rule(std::string_view text, std::size_t from, const Rule& rule) {
    for (std::size_t at = from; at < text.size(); ++at) {
        if (starts_with(text.substr(at), rule)) return at;
    }
    return std::string_view::npos;
}

}  // namespace sgftally::grammar

/// What a message says was expected, for a rule with an action. X3 would give the mangled name of its type.
template <class Subject, class Action>
struct boost::spirit::x3::get_info<boost::spirit::x3::action<Subject, Action>> {
    std::string operator()(const action<Subject, Action>& parser) const { return what(parser.subject); }
};
