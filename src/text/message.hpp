// Messages for people. A finding gets its line and column only when it becomes one.
#pragma once

#include "text/finding.hpp"

namespace sgftally {

/// From 1. A line ends with LF, CRLF or CR, and columns count characters.
struct Place {
    std::uint64_t line = 1;
    std::uint64_t column = 1;

    bool operator==(const Place&) const = default;
};

/// A piece of one line, safe to print, and the number of terminal cells before the place in it.
struct Excerpt {
    std::string text;
    std::size_t indent = 0;
};

/// Two indented lines, without a line end after the caret.
std::string with_caret(const Excerpt& excerpt, std::string_view caret = "^");

/// Finds places in one text. All calls together take linear time as long as the offsets do not go back.
class Locator {
public:
    Locator(std::string_view text, Place start) : text_(text), start_(start), place_(start) {}

    /// The text from `begin` to `end` is in this encoding. That of the rest is guessed.
    void set_encoding(std::size_t begin, std::size_t end, Encoding encoding);

    Place place_of(std::size_t offset);

    [[nodiscard]] Excerpt excerpt_at(std::size_t offset) const;

private:
    void move_to(std::size_t offset);
    [[nodiscard]] std::string decode(std::string_view piece, std::size_t offset) const;

    std::string_view text_;
    Place start_;
    Place place_;
    std::size_t offset_ = 0;
    std::size_t known_begin_ = 0;
    std::size_t known_end_ = 0;
    Encoding encoding_;
};

/// A finding, with all that says where it is.
struct Message {
    std::string file;
    Finding finding;
    std::optional<std::uint64_t> game{};
    std::optional<Place> place{};
    std::optional<Excerpt> excerpt{};
    bool names_game = true;  ///< whether the sentence says "game 1", which would be odd for judge input
};

/// "a.sgf:2:2: warning: game 1, move 2: ... [occupied]" and a line end; then the excerpt with a caret, if it has one.
std::string message_as_text(const Message& message, bool in_color = false);

}  // namespace sgftally
