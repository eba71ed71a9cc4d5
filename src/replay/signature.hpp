// A fingerprint of a game, by which its copies are found.
#pragma once

#include "go/position.hpp"

#include <span>
#include <string>

namespace sgftally {

/// 16 hex digits that are the same under every rotation and reflection. Users store them, so the algorithm,
/// which docs/signature.md gives, must never change. Steps without a move are ignored.
std::string signature(const Position& start, std::span<const Step> steps);

}  // namespace sgftally
