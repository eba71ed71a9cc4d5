// The replies of KataGo's analysis engine.
#pragma once

#include "go/point.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sgftally {

/// An engine's analysis of one position, from Black's side.
struct Analysis {
    double winrate = 0;  ///< in percent
    double lead = 0;
    Color to_move = Color::none;
    std::vector<Point> best_line{};
};

/// One line from KataGo's analysis engine. It has an analysis, an error or a warning; or nothing, if it only
/// tells of a search in progress.
struct EngineReply {
    std::string id{};
    std::size_t turn = 0;
    std::optional<Analysis> analysis{};
    std::vector<std::string>
        best_line{};  ///< as it names the moves. The analysis lacks it, since that takes the board's size
    std::string error{};
    std::string warning{};
};

/// Nothing if the line is no reply.
std::optional<EngineReply> parse_engine_reply(std::string_view line);

/// "Q16" or "pass", as engines name a move.
std::optional<Point> parse_engine_move(std::string_view text, Size size);

}  // namespace sgftally
