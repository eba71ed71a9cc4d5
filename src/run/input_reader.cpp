#include "run/input_reader.hpp"

namespace sgftally {

std::string name_of(const std::string& path) { return path == kStandardInput ? "stdin" : decode_unlabelled(path); }

InputReader::InputReader(InputFile file, const Inputs& inputs, const ReadOptions& options) : options_(options) {
    try {
        if (inputs.in_memory.contains(file.path)) {
            memory_.emplace(inputs.in_memory.at(file.path));
            unpacker_.emplace(name_of(file.path), *memory_);
        } else if (!file.problem && !file.members.empty()) {
            members_.emplace(std::move(file.members));
        } else if (!file.problem) {
            file_.emplace(file.path, file.size);
            unpacker_.emplace(name_of(file.path), *file_);
        }
    } catch (const Error& error) {
        file.problem = error.finding();
    }
    if (file.problem) chunks_.emplace(Document{.name = name_of(file.path), .problem = file.problem}, options_);
}

std::optional<Chunk> InputReader::next() {
    for (;;) {
        if (std::optional<Chunk> chunk = chunks_ ? chunks_->next() : std::nullopt) return chunk;
        chunks_.reset();
        std::optional<Document> document;
        if (unpacker_) document = unpacker_->next();
        if (members_) document = members_->next();
        if (!document) return std::nullopt;
        chunks_.emplace(std::move(*document), options_);
    }
}

}  // namespace sgftally
