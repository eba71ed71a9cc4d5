#pragma once

#include "run/scanner.hpp"

namespace sgftally {

/// The keys of the games so far, in 21 to 32 bytes each, where std::unordered_set takes 40 to 56. It is many small
/// tables with open addressing, so that growing one never holds all keys twice.
class KeySet {
public:
    /// Returns whether it is new.
    bool insert(const GameKey& key) {
        if (tables_.empty()) tables_.resize(kTables);
        Table& table = tables_[key[1] % kTables];
        if (4 * (table.used + 1) > 3 * table.slots.size()) grow(table);
        GameKey& slot = slot_for(key, table.slots);
        table.used += slot == kFree ? 1U : 0U;
        return std::exchange(slot, key) == kFree;
    }

private:
    static constexpr std::size_t kTables = 256;
    /// A hash has version bits, and so is never this.
    static constexpr GameKey kFree{};

    struct Table {
        std::vector<GameKey> slots;
        std::size_t used = 0;
    };

    static GameKey& slot_for(const GameKey& key, std::vector<GameKey>& slots) {
        std::size_t at = key[0] % slots.size();
        while (slots[at] != kFree && slots[at] != key) at = (at + 1) % slots.size();
        return slots[at];
    }

    static void grow(Table& table) {
        std::vector<GameKey> larger(table.slots.size() + (table.slots.size() / 2) + 4);
        for (const GameKey& key : table.slots) {
            if (key != kFree) slot_for(key, larger) = key;
        }
        table.slots = std::move(larger);
    }

    std::vector<Table> tables_;
};

/// Takes what the threads have made, in the order of the inputs, and makes the sink's outputs of it. It drops the
/// copies of --unique-by, since only the order says which game is the first.
class Collector {
public:
    Collector(const Request& request, const Work& work, Sink& sink)
        : request_(request),
          work_(work),
          sink_(sink),
          seen_(request.selection.unique_by.size()),
          searched_(seen_.size()),
          owes_note_(!work.note_if_more.empty()) {}

    /// Returns whether it wants more.
    bool take(TaskOutput& output);
    /// `no_input` is the name to report if there was no document at all.
    Counts finish(const std::string& no_input);

private:
    void begin_game(GameOutput& game);
    void drop_copy(GameOutput& game);
    void keep(GameOutput& game, std::string_view bytes);
    void flush();
    void end_output();
    [[nodiscard]] Message no_game_message(const std::string& no_input) const;

    const Request& request_;
    const Work& work_;
    Sink& sink_;
    Counts counts_;
    std::string last_document_;
    std::vector<KeySet> seen_;
    std::vector<KeySet> searched_;
    bool owes_note_;
    bool is_copy_ = false;  ///< the current game is a copy of an earlier one

    // The current output.
    std::string name_;
    Counts output_counts_;
    bool is_open_ = false;
    bool is_full_ = false;

    // These are held back until the task's output ends, so that the bytes of many games are one write.
    std::string_view bytes_;
    std::vector<Message> messages_;
};

}  // namespace sgftally
