// Cuts a stream into chunks of whole games, which threads can then read independently.
#pragma once

#include "read/formats.hpp"
#include "text/ascii.hpp"
#include "text/message.hpp"
#include "text/source.hpp"
#include "text/utf8.hpp"

namespace sgftally {

struct ReadOptions {
    const Format* format = nullptr;  ///< null to detect it
    std::optional<Encoding> encoding;
    Size judge_size;
    std::optional<std::uint64_t> only_game;
    bool notes = false;
    bool game_by_game = false;  ///< each chunk has one game, for work that takes long
};

/// Whole games of one document, with all that is needed to read them on another thread.
struct Chunk {
    std::string file;
    bool is_first = true;  ///< of its document
    bool is_last = true;

    const Format* format = nullptr;  ///< null if there is no text, only findings
    Buffer bytes{};
    Text text{};           ///< a view of `bytes`
    std::size_t stop = 0;  ///< what follows is the next chunk's, and is here only to be looked ahead at
    std::uint64_t first_game = 1;
    Place start{};
    std::vector<Finding> findings{};  ///< about the document, to be told after the games
};

/// Reads one document as chunks. They depend on its bytes alone, not on timing or threads.
class ChunkReader {
public:
    ChunkReader(Document document, const ReadOptions& options)
        : document_(std::move(document)), options_(options), next_{.file = document_.name, .format = options.format} {}

    /// Nothing after the chunk that `is_last`.
    std::optional<Chunk> next();

private:
    struct Cut {
        std::size_t offset = 0;   ///< no game crosses it; 0 if more text is needed to find such a place
        std::uint64_t games = 0;  ///< before it
        bool over_limit = false;  ///< what starts there is too long, and reading must stop
    };

    void open();
    void fill(std::size_t size);
    void trim_end();
    void recognise();
    void decode_position();
    [[nodiscard]] Cut find_cut(bool is_whole, ParsedGames& parsed) const;
    [[nodiscard]] bool cuts_after_one_game() const;
    bool try_cut(Chunk& chunk);
    void keep_rest(const Chunk& chunk, std::uint64_t next_game);
    void note(Code code, std::string text);

    Document document_;
    const ReadOptions& options_;
    std::unique_ptr<Source> transcoded_;
    Chunk next_;                      ///< holds what has been read and not handed on
    bool ended_ = false;              ///< the stream has no more bytes
    bool done_ = false;               ///< the last chunk has been given
    std::optional<Finding> failure_;  ///< why the stream ended early
};

}  // namespace sgftally
