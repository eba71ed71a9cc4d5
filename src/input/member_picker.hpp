#pragma once

#include "input/file_source.hpp"
#include "input/unpacker.hpp"

#include <unordered_map>

namespace sgftally {

/// The members of one archive that were named as inputs, in the order in which they were named.
///
/// One pass over the archive gives them all. A member that comes before its turn is held in memory, and only when
/// that would take too much is the archive read again.
class MemberPicker {
public:
    /// `members` are as the `file` column has them, with the archive's path.
    MemberPicker(std::string path, std::vector<std::string> members);

    std::optional<Document> next();

private:
    struct Wanted {
        std::size_t times = 0;  ///< that it is still to come
        bool was_passed = false;
        std::optional<std::string> bytes{};
        std::optional<Finding> problem{};
    };

    /// Reads on to a document with this name, or to a failure of the archive.
    std::optional<Document> find(const std::string& name, Wanted& wanted);
    bool hold(const Document& document, Wanted& wanted);

    std::string path_;
    std::vector<std::string> members_;
    std::size_t next_ = 0;
    std::unordered_map<std::string, Wanted> wanted_;
    std::size_t held_bytes_ = 0;
    std::optional<FileSource> file_;
    std::optional<Unpacker> unpacker_;
    std::string current_;
    std::optional<MemorySource> current_source_;
};

}  // namespace sgftally
