#pragma once

#include "input/member_picker.hpp"
#include "input/walker.hpp"
#include "read/chunk_reader.hpp"

namespace sgftally {

/// As the `file` column has it.
std::string name_of_input(const std::string& path);

/// The chunks of every document in one input. Whatever goes wrong becomes a finding in a chunk.
class InputReader {
public:
    /// `standard_input`, if there is one, is read in place of standard input.
    InputReader(InputFile file, const ReadOptions& options, const std::optional<std::string>& standard_input);

    std::optional<Chunk> next();

    /// Of the input itself, however it is packed.
    [[nodiscard]] std::uint64_t bytes_read() const { return file_source_ ? file_source_->bytes_read() : 0; }

private:
    const ReadOptions& options_;
    std::optional<FileSource> file_source_;
    std::optional<MemorySource> held_input_;
    std::optional<Unpacker> unpacker_;
    std::optional<MemberList> members_;
    std::optional<ChunkReader> chunks_;
};

}  // namespace sgftally
