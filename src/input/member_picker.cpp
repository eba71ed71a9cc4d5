#include "input/member_picker.hpp"

namespace sgftally {
namespace {

/// Room for some ten thousand ordinary records. Beyond it, an archive is read again.
constexpr std::size_t kMostHeldBytes = std::size_t{32} << 20U;
/// A larger member is a collection, and would use up that room.
constexpr std::size_t kLargestHeldMember = std::size_t{1} << 20U;

}  // namespace

Document MemberPicker::pick(const std::string& name) {
    Wanted& wanted = wanted_[name];
    std::optional<Document> found;
    if (!wanted.bytes && !wanted.problem) found = find(name, wanted);
    if (found && found->name != name) return *found;

    --wanted.times;
    if (found) return *found;
    if (!wanted.bytes) {
        const Finding missing{code::kUnreadable, {}, say("no-such-member", "the archive has no such record")};
        return Document{.name = name, .problem = wanted.problem.value_or(missing)};
    }
    current_ = *wanted.bytes;
    if (wanted.times == 0) {
        *held_bytes_ -= current_.size();
        wanted.bytes.reset();
    }
    return Document{name, &current_source_.emplace(current_)};
}

/// Reads on to the member with this name, or to a failure of the archive. Gives nothing if the member is missing,
/// or is now held in `wanted`.
std::optional<Document> MemberPicker::find(const std::string& name, Wanted& wanted) {
    const std::string archive = decode_unlabelled(path_);
    if (!unpacker_ || wanted.was_passed) {
        wanted.was_passed = false;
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
        const bool is_held = hold(*document, entry->second);
        if (is_its_turn) return is_held ? std::nullopt : document;
    }
    return std::nullopt;
}

/// Keeps a member in memory. If there is no room, it reads nothing and returns false.
bool MemberPicker::hold(const Document& document, Wanted& wanted) {
    wanted.problem = document.problem;
    if (wanted.problem) return true;
    try {
        if (*held_bytes_ > kMostHeldBytes || document.source->peek(kLargestHeldMember).size() >= kLargestHeldMember)
            return false;
        wanted.bytes = document.source->read_all(kLargestHeldMember);
        *held_bytes_ += wanted.bytes->size();
    } catch (const Error& error) {
        wanted.problem = error.finding();
    }
    return true;
}

MemberList::MemberList(std::vector<Member> members) : members_(std::move(members)) {
    for (const auto& [archive, name] : members_) {
        MemberPicker& picker = pickers_.try_emplace(archive, archive, held_bytes_).first->second;
        picker.want(name);
    }
}

std::optional<Document> MemberList::next() {
    if (next_ == members_.size()) return std::nullopt;
    const auto& [archive, name] = members_[next_];
    Document document = pickers_.at(archive).pick(name);
    if (document.name == name) ++next_;
    return document;
}

}  // namespace sgftally
