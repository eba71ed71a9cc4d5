#pragma once

#include "commands/selection.hpp"

namespace sgftally {

/// The keys of the games so far, in 21 to 32 bytes each, where std::unordered_set takes 40 to 56. It is many small
/// tables with open addressing, so that growing one never holds all keys twice.
class KeySet {
public:
    /// Returns whether it is new.
    bool insert(const GameKey& key);

private:
    static constexpr std::size_t kTables = 256;
    /// A key is a UUID, whose version bits are never all 0.
    static constexpr GameKey kFree{};

    struct Table {
        std::vector<GameKey> slots;
        std::size_t used = 0;
    };

    static GameKey& slot_for(const GameKey& key, std::vector<GameKey>& slots);
    static void grow(Table& table);

    std::vector<Table> tables_;
};

}  // namespace sgftally
