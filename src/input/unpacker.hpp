#pragma once

#include "input/archive.hpp"
#include "text/finding.hpp"

#include <vector>

namespace sgftally {

/// The documents in one input: itself, what it decompresses to, or the members of the archive that it is.
class Unpacker {
public:
    Unpacker(std::string name, Source& source) : name_(std::move(name)), source_(source) {}

    std::optional<Document> next();

private:
    /// A source, and the decompressors that are stacked on it.
    class Layers {
    public:
        Source& unwrap(Source& packed);
        void clear();
        ~Layers() { clear(); }

    private:
        std::vector<std::unique_ptr<Source>> stack_;
    };

    std::optional<Document> next_member();
    Document open_member(const Archive::Member& member);

    std::string name_;
    Source& source_;
    Layers outer_;
    std::unique_ptr<Archive> archive_;
    std::unique_ptr<Source> member_;
    Layers inner_;
    bool has_told_anything_ = false;  ///< a record, or why there is none
    bool done_ = false;
};

}  // namespace sgftally
