// A record's tree as the page steps through it. page/game.js describes the data.
#pragma once

#include "go/position.hpp"
#include "go/record.hpp"
#include "report/json.hpp"

namespace sgftally {

/// A frame is a move, or a node without one that has something to show. The tables have rows for the moves alone.
struct FrameTree {
    Json lines = Json::array();  ///< each with its own frames and ataris
    PointSet used_points{};      ///< that have a stone or a mark in any frame
    Position start{};            ///< row 0 of the main line
};

FrameTree frames_of(const Record& record);

}  // namespace sgftally
