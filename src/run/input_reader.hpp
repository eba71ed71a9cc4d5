#pragma once

#include "input/walker.hpp"
#include "read/chunk_reader.hpp"

namespace sgftally {

/// An input's name, as the `file` column has it.
std::string name_of(const std::string& path);

/// The chunks of every document in one input. Whatever goes wrong becomes a finding in a chunk.
class InputReader {
public:
    InputReader(InputFile file, const Inputs& inputs, const ReadOptions& options);
    std::optional<Chunk> next();

    /// Counts the bytes of the input itself, however it is packed.
    [[nodiscard]] std::uint64_t bytes_read() const { return file_ ? file_->bytes_read() : 0; }

private:
    const ReadOptions& options_;
    std::optional<FileSource> file_;
    std::optional<MemorySource> memory_;
    std::optional<Unpacker> unpacker_;
    std::optional<MemberList> members_;
    std::optional<ChunkReader> chunks_;
};

}  // namespace sgftally
