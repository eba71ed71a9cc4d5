#include "run/input_reader.hpp"

#include "text/detect.hpp"

namespace sgftally {

std::string name_of_input(const std::string& path) {
    return path == kStandardInput ? "stdin" : decode_unlabelled(path);
}

InputReader::InputReader(InputFile file, const ReadOptions& options, const std::optional<std::string>& standard_input)
    : options_(options) {
    const bool is_standard_input = file.path == kStandardInput;
    const std::string name = name_of_input(file.path);
    try {
        if (is_standard_input && standard_input) {
            unpacker_.emplace(name, held_input_.emplace(*standard_input));
        } else if (!file.problem && !file.members.empty()) {
            members_.emplace(std::move(file.members));
        } else if (!file.problem) {
            unpacker_.emplace(name, file_source_.emplace(file.path, file.size));
        }
    } catch (const Error& error) {
        file.problem = error.finding();
    }
    if (file.problem) chunks_.emplace(Document{.name = name, .problem = file.problem}, options_);
}

std::optional<Chunk> InputReader::next() {
    for (;;) {
        if (std::optional<Chunk> chunk = chunks_ ? chunks_->next() : std::nullopt) return chunk;
        chunks_.reset();
        std::optional<Document> document = unpacker_ ? unpacker_->next() : std::nullopt;
        if (members_) document = members_->next();
        if (!document) return std::nullopt;
        chunks_.emplace(std::move(*document), options_);
    }
}

}  // namespace sgftally
