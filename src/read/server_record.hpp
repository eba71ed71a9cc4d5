// What the readers of the three server formats share.
#pragma once

#include "grammar/server_game.hpp"
#include "read/reading.hpp"

namespace sgftally {

/// The encoding of a game's header: `declared` and `hint` are labels, and may be empty.
Encoding header_encoding(const Text& text, const grammar::ServerGame& game, std::string_view declared,
                         std::string_view hint);

/// Makes a record of a server's game, with its information under SGF's names.
class ServerRecord {
public:
    /// `size` is as written, or empty for 19x19. Throws `Error` if no board has it.
    ServerRecord(Reading& reading, const grammar::ServerGame& game, std::string_view size);

    /// Comes before `text`.
    void set_encoding(Encoding encoding);

    /// A header's value as UTF-8, trimmed. Split it only afterwards: a second byte may look like ASCII.
    [[nodiscard]] std::string text(std::string_view key) const;

    /// Adds a property of the root, unless the text is empty.
    void add_info(std::string_view name, std::string_view text);

    /// Adds the stones. A point off the board is a pass; `is_pass` says whether that is what the format means by it.
    void add_plays(int implied_handicap, bool (*is_pass)(const grammar::Play&));

private:
    void warn_of_damage();

    Reading& reading_;
    const grammar::ServerGame& game_;
    Encoding encoding_;
};

}  // namespace sgftally
