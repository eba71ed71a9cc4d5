#pragma once

#include "input/walker.hpp"
#include "read/chunker.hpp"

namespace sgftally {

/// The batches of every document in one input. Whatever goes wrong becomes a finding in a batch.
class BatchStream {
public:
    /// `typed`, if there is one, is read in place of standard input.
    BatchStream(InputFile file, const ReadOptions& options, const std::optional<std::string>& typed);

    std::optional<Batch> next();

    /// Of the input itself, however it is packed.
    [[nodiscard]] std::uint64_t bytes_read() const { return file_source_ ? file_source_->bytes_read() : 0; }

private:
    const ReadOptions& options_;
    bool is_only_input_;
    bool in_member_ = false;
    std::optional<FileSource> file_source_;
    std::optional<MemorySource> typed_source_;
    std::optional<Unpacker> unpacker_;
    std::optional<Chunker> chunker_;
};

}  // namespace sgftally
