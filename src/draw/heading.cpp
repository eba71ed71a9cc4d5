#include "draw/heading.hpp"

#include "go/notation.hpp"
#include "text/ascii.hpp"
#include "text/display.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

std::string one_line(std::initializer_list<std::string_view> parts, std::string_view separator) {
    std::string line;
    for (const std::string_view part : parts) {
        if (!part.empty()) line.append(line.empty() ? "" : separator).append(part);
    }
    std::ranges::replace_if(line, is_blank, ' ');
    return printable(line);
}

}  // namespace

Heading::Heading(std::string_view file, std::uint64_t game, std::uint64_t variation, GameInfo& info)
    : title(one_line({file.substr(file.rfind('/') + 1), game > 1 ? fmt::format("game {}", game) : "",
                      variation > 0 ? fmt::format("variation {}", variation) : ""},
                     ", ")),
      details(one_line({info.event(), info.date().day, info.result()}, ", ")) {
    for (const Color color : kColors) {
        player[color] = one_line({color_name(color), one_line({info.player(color), info.rank(color)}, " ")}, ": ");
    }
}

std::string only_ascii(std::string_view text) {
    std::string result;
    for_each_character(text, [&](Character /*character*/, std::string_view bytes) {
        is_ascii(bytes) ? result.append(bytes) : result.append(display_width(bytes), '?');
    });
    return result;
}

}  // namespace sgftally
