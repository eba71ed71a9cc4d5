// What the readers of GIB, NGF and UGF share.
#pragma once

#include "grammar/servers.hpp"
#include "read/formats.hpp"
#include "read/tree_builder.hpp"

namespace sgftally {

/// Makes a record of a server's game, with its information under SGF's names.
class ServerRecord {
public:
    /// `size` is as written, or empty for 19x19. Throws `Error` if no board has it.
    ServerRecord(Reading& reading, const grammar::ServerGame& game, std::string_view size);

    /// Must be called before `text`.
    void set_encoding(Encoding encoding) { encoding_ = std::move(encoding); }

    /// A header's value as UTF-8, trimmed. Split it only afterwards: a second byte may look like ASCII.
    [[nodiscard]] std::string text(std::string_view key) const;

    /// Adds a property of the root, unless the text is empty.
    void add_info(std::string_view name, std::string_view text);

    /// Adds the stones. A point off the board is a pass; `is_pass` says whether that is what the format means by it.
    void add_plays(int implied_handicap, bool (*is_pass)(const grammar::Play&));

private:
    void add_setup(const grammar::Play& play, TreeBuilder& tree);
    void add_implied_handicap(int stones);
    void warn_of_damage();

    Reading& reading_;
    const grammar::ServerGame& game_;
    Encoding encoding_;
};

/// The encoding of a game's header. `declared` and `hint` are labels of encodings, and may be empty.
Encoding header_encoding(const Text& text, const grammar::ServerGame& game, std::string_view declared,
                         std::string_view hint);

// The members of a server's `Format`.

/// A server's game takes all the text up to the next one, so that starts at `from` unless only blanks are left.
std::size_t find_server_game(const Text& text, std::size_t from);

template <grammar::ServerGame (*Parse)(std::string_view)>
std::size_t skim_server(const Text& text, std::size_t begin, ParsedGames* /*parsed*/) {
    return begin + Parse(text.bytes.substr(begin)).size;
}

template <grammar::ServerGame (*Parse)(std::string_view), Encoding (*Choose)(const Text&, const grammar::ServerGame&)>
Encoding server_encoding(const Text& text, std::size_t begin) {
    return Choose(text, Parse(text.bytes.substr(begin)));
}

}  // namespace sgftally
