// What each SGF property is: the one table that reading, checking and writing go by.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sgftally {

class PropertyKind {
public:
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

    constexpr explicit PropertyKind(unsigned traits) : traits_(traits) {}
    [[nodiscard]] constexpr bool is(Trait trait) const { return (traits_ & trait) != 0; }

private:
    unsigned traits_;
};

/// By its standard name. A name that nobody knows has no traits.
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

}  // namespace sgftally
