// SGF's properties and their values: what each property is, how points and sizes are spelled, and how text is escaped.
#pragma once

#include "go/point.hpp"
#include "text/sentence.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace sgftally {

struct PropertyKind {
    enum Trait : std::uint16_t {
        standard = 1,       ///< FF[4] defines it
        list = 2,           ///< it takes several values
        points = 4,         ///< each value is a point or a rectangle
        may_be_empty = 8,   ///< an empty value says something
        simple_text = 16,   ///< a line break or a tab in it is a blank
        setup = 32,         ///< it may not stand beside a move
        of_move = 64,       ///< it goes with the move when a node is split
        modelled = 128,     ///< `Record` has it in another form, from which it is written
        game_info = 256,    ///< a game column is made from it
        in_position = 512,  ///< a position that is taken out of its game keeps it
    };

    unsigned traits;

    [[nodiscard]] constexpr bool is(Trait trait) const { return (traits & trait) != 0; }
};

/// Looks a property up by its standard name. A name that nobody knows has no traits.
PropertyKind property_kind(std::string_view name);

/// `SZ` from `SZ`, `SiZe`, `sz`, `Sz` and `size`.
std::string standard_name(std::string_view written);

/// A standard name of one or two letters as a number to switch on; 0 for a longer one.
constexpr int name_code(std::string_view name) {
    return name.size() == 1 ? name[0] : (name.size() == 2 ? (name[0] * 256) + name[1] : 0);
}

/// `name_code(standard_name(written))`, without making a string of a name that is standard already.
inline int code_of_written(std::string_view written) {
    const bool is_standard = written.size() <= 2 && written.front() <= 'Z' && written.back() <= 'Z';
    return is_standard ? name_code(written) : name_code(standard_name(written));
}

/// What a value of this property says, without its escapes.
std::string property_text(std::string_view name, std::string_view value);

/// SGF's Number, which may have a plus. Blanks are passed over.
std::optional<int> parse_number(std::string_view text);

/// A number from 2 up, else 0.
int parse_handicap(std::string_view text);

/// The point, `kPass`, or nothing if it is neither.
std::optional<Point> parse_move(std::string_view value, Size size);

/// A point or a rectangle.
std::optional<Region> parse_rectangle(std::string_view value, Size size);

/// `19`, `9:13` or `9x13`, if it is a board that can be played on.
std::optional<Size> parse_size(std::string_view value);

/// The text of the error `bad-size`.
Sentence describe_bad_size(std::string_view value);

/// What a value says: escapes and soft line breaks are gone, and every line break is LF.
std::string unescape_sgf(std::string_view value);

std::string escape_sgf(std::string_view text);

/// A value in which the Fox server's `\u003c` and its like are the characters that they name. Other escapes stay.
std::string without_unicode_escapes(std::string_view value);

/// A value as FF[4] wants it. Its own escapes stay, since `\:` and `:` differ in a composed value.
std::string repair_sgf_value(std::string_view value);

}  // namespace sgftally
