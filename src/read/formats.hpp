// The input formats: what each reader is given, and where it puts what it finds.
#pragma once

#include "go/record.hpp"
#include "grammar/sgf.hpp"
#include "text/finding.hpp"

namespace sgftally {

/// Which properties a command wants in its records. Decoding the others would be wasted.
enum class TextNeed : std::uint8_t { none, game_info, all };

/// The SGF games that were parsed in order to cut a text between them, so that they need not be parsed again.
struct ParsedGames {
    struct Game {
        std::size_t begin = 0;
        grammar::SgfGame game;
        std::size_t first_token = 0;
        std::size_t tokens = 0;
    };

    std::vector<Game> games;  ///< by `begin`
    std::vector<grammar::Token> tokens;
};

/// Bytes that hold games, and what is known of their encoding from outside the games.
struct Text {
    std::string_view bytes;
    std::optional<Encoding> encoding{};  ///< from --encoding, or UTF-8 once the bytes have been transcoded
    bool has_utf8_mark = false;
    bool starts_file = true;
    std::string transcoded_from{};  ///< the encoding that the file itself is in, if the bytes are not its own
    ParsedGames parsed{};
};

/// One game. A reader sets `end` first, so that the next game is found even if it then throws `Error`.
struct Reading {
    const Text& text;
    std::size_t begin = 0;
    TextNeed need = TextNeed::none;
    Size judge_size;
    Record& record;  ///< comes empty
    Findings& findings;
    std::size_t end = 0;

    /// Where a piece of the text starts.
    [[nodiscard]] std::uint32_t offset_of(std::string_view piece) const {
        return static_cast<std::uint32_t>(piece.data() - text.bytes.data());
    }

    /// Notes in the record what is doubtful about a value that it keeps. `value` is the piece of the text.
    void note_decoding(std::string_view value, const Decoded& decoded, const Encoding& encoding) const;
};

/// Warns if `passed_over`, a piece of `text` that no reader takes, holds a game of another format or encoding.
/// Returns whether it does.
bool warn_of_foreign_game(const Text& text, std::string_view passed_over, Findings& findings);

/// Text between games is harmless, unless it holds moves or a game of another kind.
void inspect_gap(const Text& text, std::size_t begin, std::size_t end, Findings& findings);

struct Format {
    std::string_view name;
    /// Whether a file that starts with these bytes is in this format.
    bool (*recognises)(std::string_view bytes);
    void (*read)(Reading& reading);
    /// A file holds one position and no game. It is small, and is decoded before it is parsed. The defaults of the
    /// other members are for such a format.
    bool is_position = false;
    /// Where the next game starts at or after `from`, or npos.
    std::size_t (*find_game)(const Text& text, std::size_t from) = [](const Text& text, std::size_t from) {
        return from == 0 && !text.bytes.empty() ? 0 : std::string_view::npos;
    };
    /// Where the game that starts at `begin` ends: the same answer as `read` gives, sooner.
    /// What would save `read` work is added to `parsed`, if that is given.
    std::size_t (*skim)(const Text& text, std::size_t begin, ParsedGames* parsed) =
        [](const Text& text, std::size_t, ParsedGames*) { return text.bytes.size(); };
    /// The encoding of the game that starts at `begin`, for its messages.
    Encoding (*encoding_of)(const Text& text, std::size_t begin) = [](const Text&, std::size_t) { return Encoding{}; };
};

/// Each is defined beside its reader.
extern const Format kSgfFormat, kJudgeFormat, kDiagramFormat, kGibFormat, kNgfFormat, kUgfFormat;

const Format* find_format(std::string_view name);

/// Among the formats of whole games. Null if none recognises the bytes.
const Format* detect_game_format(std::string_view bytes);

/// Among the formats of one position, for text that holds no game.
const Format* detect_position_format(std::string_view text);

}  // namespace sgftally
