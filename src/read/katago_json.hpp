// What KataGo's replies share with the copies of them that KaTrain keeps.
#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sgftally {

/// Of KataGo's list of moves, or KaTrain's table of them; null if there is none. The library parses any depth of
/// nesting, but copies by recursion, so no value from outside may be copied.
inline const nlohmann::json* best_of(const nlohmann::json& moves) {
    const auto best = std::ranges::find_if(moves.begin(), moves.end(),
                                           [](const nlohmann::json& move) { return move.at("order") == 0; });
    return best == moves.end() ? nullptr : &*best;
}

}  // namespace sgftally
