#include "read/batch_stream.hpp"

#include "text/detect.hpp"

namespace sgftally {

BatchStream::BatchStream(InputFile file, const ReadOptions& options, const std::optional<std::string>& typed)
    : options_(options), is_only_input_(file.is_only_input) {
    const bool is_standard_input = file.path == kStandardInput;
    const std::string name = is_standard_input ? "stdin" : decode_unlabelled(file.path);
    try {
        if (is_standard_input && typed) {
            unpacker_.emplace(name, typed_source_.emplace(*typed));
        } else if (!file.problem) {
            unpacker_.emplace(name, file_source_.emplace(file.path, file.size));
        }
    } catch (const Error& error) {
        file.problem = error.finding();
    }
    if (file.problem) chunker_.emplace(Document{.name = name, .problem = file.problem}, options_);
}

std::optional<Batch> BatchStream::next() {
    for (;;) {
        if (std::optional<Batch> batch = chunker_ ? chunker_->next() : std::nullopt) {
            batch->is_only_document = is_only_input_ && !in_member_;
            return batch;
        }
        chunker_.reset();
        std::optional<Document> document = unpacker_ ? unpacker_->next() : std::nullopt;
        if (!document) return std::nullopt;
        in_member_ = document->is_member;
        chunker_.emplace(std::move(*document), options_);
    }
}

}  // namespace sgftally
