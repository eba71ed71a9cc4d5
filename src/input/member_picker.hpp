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

    /// A document of another name is a failure of the archive, and the member is then still to be picked.
    Document pick(const std::string& name) {
        Wanted& wanted = wanted_[name];
        std::optional<Document> found = wanted.bytes || wanted.problem ? std::nullopt : find(name, wanted);
        if (found && found->name != name) return *found;

        --wanted.times;
        if (found) return *found;
        if (!wanted.bytes) {
            const Finding missing{code::kUnreadable, {}, "the archive has no such record"};
            return Document{.name = name, .problem = wanted.problem.value_or(missing)};
        }
        current_ = *wanted.bytes;
        if (wanted.times == 0) {
            *held_bytes_ -= current_.size();
            wanted.bytes.reset();
        }
        return Document{name, &current_source_.emplace(current_)};
    }

private:
    struct Wanted {
        std::size_t times = 0;  ///< that it is still to come
        bool was_passed = false;
        std::optional<std::string> bytes{};
        std::optional<Finding> problem{};
    };

    /// Reads on to a document with this name, or to a failure of the archive.
    std::optional<Document> find(const std::string& name, Wanted& wanted) {
        const std::string archive = decode_unlabelled(path_);
        if (!unpacker_ || std::exchange(wanted.was_passed, false)) {
            try {
                unpacker_.reset();
                unpacker_.emplace(archive, file_.emplace(path_));
            } catch (const Error& error) {
                return Document{.name = name, .problem = error.finding()};
            }
            for (auto& [other_name, other] : wanted_) other.was_passed = false;
        }
        while (std::optional<Document> document = unpacker_->next()) {
            if (document->name == archive && document->problem) return document;
            const auto entry = wanted_.find(document->name);
            if (entry == wanted_.end() || entry->second.times == 0 || entry->second.bytes) continue;
            entry->second.was_passed = true;
            const bool is_its_turn = document->name == name;
            if (is_its_turn && wanted.times == 1) return document;
            if (!hold(*document, entry->second) && is_its_turn) return document;
            if (is_its_turn) break;
        }
        return std::nullopt;
    }

    /// Returns false if there is no room for it. Nothing of it has been taken then.
    bool hold(const Document& document, Wanted& wanted) {
        constexpr std::size_t kMostHeld = std::size_t{32} << 20U;
        constexpr std::size_t kLargest = std::size_t{1} << 20U;
        wanted.problem = document.problem;
        if (wanted.problem) return true;
        try {
            if (*held_bytes_ > kMostHeld || document.source->peek(kLargest).size() >= kLargest) return false;
            wanted.bytes = document.source->read_all(kLargest);
            *held_bytes_ += wanted.bytes->size();
        } catch (const Error& error) {
            wanted.problem = error.finding();
        }
        return true;
    }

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
    explicit MemberList(std::vector<Member> members) : members_(std::move(members)) {
        for (const auto& [archive, name] : members_)
            pickers_.try_emplace(archive, archive, held_bytes_).first->second.want(name);
    }

    std::optional<Document> next() {
        if (next_ == members_.size()) return std::nullopt;
        const auto& [archive, name] = members_[next_];
        Document document = pickers_.at(archive).pick(name);
        if (document.name == name) ++next_;
        return document;
    }

private:
    std::vector<Member> members_;
    std::size_t next_ = 0;
    std::size_t held_bytes_ = 0;
    std::map<std::string, MemberPicker> pickers_;
};

}  // namespace sgftally
