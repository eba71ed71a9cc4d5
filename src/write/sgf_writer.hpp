// Records and positions as FF[4] in UTF-8.
#pragma once

#include "problems/problem.hpp"
#include "replay/replayer.hpp"
#include "text/buffer.hpp"

namespace sgftally {

struct SgfStyle {
    bool from_server = false;  ///< the record is a GIB, NGF or UGF game's, whose result is no SGF
    bool to_terminal = false;
    std::vector<std::optional<PerColor<std::uint16_t>>> annotations{};  ///< totals for the comments, by node; or empty
};

/// Writes the whole tree, or only one line from the root to its end.
void write_sgf(const Record& record, std::optional<std::uint32_t> only_line, const SgfStyle& style, ByteSink& out);

/// Writes a position of a line as setup, with the game information that still applies.
void write_sgf_position(const Record& record, std::uint32_t line, const PositionAtMove& at, bool annotates,
                        const SgfStyle& style, ByteSink& out);

/// The position with its question, and each right and wrong line as a variation. `source` says where it is from.
std::string problem_as_sgf(const Problem& problem, Region view, std::string_view source);

}  // namespace sgftally
