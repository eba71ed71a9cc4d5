#pragma once

#include "input/walker.hpp"
#include "read/chunk_reader.hpp"

namespace sgftally {

/// An input's name, as the `file` column has it.
inline std::string name_of(const std::string& path) {
    return path == kStandardInput ? "stdin" : decode_unlabelled(path);
}

/// The chunks of every document in one input. Whatever goes wrong becomes a finding in a chunk.
class InputReader {
public:
    InputReader(InputFile file, const Inputs& inputs, const ReadOptions& options) : options_(options) {
        try {
            if (inputs.in_memory.contains(file.path)) {
                unpacker_.emplace(name_of(file.path), memory_.emplace(inputs.in_memory.at(file.path)));
            } else if (!file.problem && !file.members.empty()) {
                members_.emplace(std::move(file.members));
            } else if (!file.problem) {
                unpacker_.emplace(name_of(file.path), file_.emplace(file.path, file.size));
            }
        } catch (const Error& error) {
            file.problem = error.finding();
        }
        if (file.problem) chunks_.emplace(Document{.name = name_of(file.path), .problem = file.problem}, options_);
    }

    std::optional<Chunk> next() {
        for (;;) {
            if (std::optional<Chunk> chunk = chunks_ ? chunks_->next() : std::nullopt) return chunk;
            chunks_.reset();
            std::optional<Document> document = unpacker_ ? unpacker_->next() : std::nullopt;
            if (members_) document = members_->next();
            if (!document) return std::nullopt;
            chunks_.emplace(std::move(*document), options_);
        }
    }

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
