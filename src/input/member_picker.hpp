// Reads single members of archives, which were named as in `games.zip/a.sgf`.
#pragma once

#include "input/unpacker.hpp"
#include "system/system.hpp"

#include <map>
#include <unordered_map>
#include <utility>

namespace sgftally {

struct Member {
    std::string archive;  ///< its path
    std::string name;     ///< as the `file` column has it, with the archive's path
};

/// The members of one archive that were named as inputs.
///
/// One pass over the archive gives them all. A member that comes before its turn is held in memory, and only when
/// that would take too much is the archive read again.
class MemberPicker {
public:
    /// `held_bytes` counts what all the pickers of a list hold.
    MemberPicker(std::string path, std::size_t& held_bytes) : path_(std::move(path)), held_bytes_(&held_bytes) {}

    /// Announces one later call of `pick`.
    void want(const std::string& name) { ++wanted_[name].times; }

    /// If the archive itself is damaged, this gives a document with the name of the archive and the problem. The
    /// member must then be picked again.
    Document pick(const std::string& name);

private:
    struct Wanted {
        std::size_t times = 0;    ///< how often it will still be picked
        bool was_passed = false;  ///< the current pass over the archive is beyond it
        std::optional<std::string> bytes{};
        std::optional<Finding> problem{};
    };

    std::optional<Document> find(const std::string& name, Wanted& wanted);
    bool hold(const Document& document, Wanted& wanted);

    std::string path_;
    std::unordered_map<std::string, Wanted> wanted_;
    std::size_t* held_bytes_;
    std::optional<FileSource> file_;
    std::optional<Unpacker> unpacker_;
    std::string current_;
    std::optional<MemorySource> current_source_;
};

/// Members in the order in which they were named, whose archives may take turns.
class MemberList {
public:
    explicit MemberList(std::vector<Member> members);

    std::optional<Document> next();

private:
    std::vector<Member> members_;
    std::size_t next_ = 0;
    std::size_t held_bytes_ = 0;
    std::map<std::string, MemberPicker> pickers_;
};

}  // namespace sgftally
