#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace sgftally {

/// Stands for the values of --unique-by. Among a billion games, the chance that any two collide is 1 in 10^19.
using GameKey = std::array<std::uint64_t, 2>;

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

}  // namespace sgftally
