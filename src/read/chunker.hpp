#pragma once

#include "input/unpacker.hpp"
#include "read/formats.hpp"
#include "text/place.hpp"

namespace sgftally {

struct ReadOptions {
    const Format* format = nullptr;  ///< null to detect it
    std::optional<Encoding> encoding;
    Size judge_size;
    std::optional<std::uint64_t> only_game;
    bool notes = false;
};

/// Whole games of one document, with all that is needed to read them on another thread.
struct Batch {
    std::string file;
    bool is_first = true;  ///< of its document
    bool is_last = true;
    bool is_only_document = false;  ///< of the whole run

    const Format* format = nullptr;  ///< null if there is no text, only findings
    Buffer bytes{};
    Text text{};           ///< a view of `bytes`
    std::size_t stop = 0;  ///< what follows is the next batch's, and is here only to be looked ahead at
    std::uint64_t first_game = 1;
    Place start{};
    std::vector<Finding> findings{};  ///< about the document, to be told after the games
};

/// Reads one document as batches. They depend on its bytes alone, not on timing or threads.
class Chunker {
public:
    Chunker(Document document, const ReadOptions& options);

    /// Nothing after the batch that `is_last`.
    std::optional<Batch> next();

private:
    void open();
    void fill(std::size_t size);
    void recognise();
    void decode_judge_input();
    bool try_cut(Batch& batch);
    void note(Code code, std::string text);

    Document document_;
    const ReadOptions& options_;
    std::unique_ptr<Source> transcoded_;
    Batch next_;  ///< holds what has been read and not handed on
    bool ended_ = false;
    bool done_ = false;
    std::optional<Finding> failure_;
};

}  // namespace sgftally
