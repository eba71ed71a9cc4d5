#include "run/key_set.hpp"

namespace sgftally {

bool KeySet::insert(const GameKey& key) {
    if (tables_.empty()) tables_.resize(kTables);
    Table& table = tables_[key[1] % kTables];
    if (4 * (table.used + 1) > 3 * table.slots.size()) grow(table);  // it stays at most three quarters full
    GameKey& slot = slot_for(key, table.slots);
    if (slot == key) return false;
    slot = key;
    ++table.used;
    return true;
}

GameKey& KeySet::slot_for(const GameKey& key, std::vector<GameKey>& slots) {
    std::size_t at = key[0] % slots.size();
    while (slots[at] != kFree && slots[at] != key) at = (at + 1) % slots.size();
    return slots[at];
}

void KeySet::grow(Table& table) {
    std::vector<GameKey> larger(table.slots.size() + (table.slots.size() / 2) + 4);
    for (const GameKey& key : table.slots) {
        if (key != kFree) slot_for(key, larger) = key;
    }
    table.slots = std::move(larger);
}

}  // namespace sgftally
