// The rows of `moves`, which other tables build on.
#pragma once

#include "table/current_game.hpp"

namespace sgftally {

/// What a row needs the board for.
struct BoardCounts {
    Census census;
    std::uint16_t chain_stones = 0;  ///< of the chain that holds the stone just played
    std::uint16_t chain_liberties = 0;
};

struct MoveRows : GameRows {
    std::span<const std::uint32_t> numbers;
    std::span<const Step> steps;
    std::span<const BoardCounts> boards;  ///< empty unless a column needs them
    std::string_view board_texts;         ///< the same, one after another

    /// This row's share of a text in which all rows have as many bytes.
    [[nodiscard]] std::string_view share_of(std::string_view all, std::size_t row) const {
        return all.substr(row * (all.size() / count), all.size() / count);
    }
};

/// They read `MoveRows`.
std::span<const Column> move_columns();

/// Gathers rows of one line for a batch, with as much of their boards as the columns need.
class MoveRowsBuilder {
public:
    /// Few enough for a batch of them to stay in the cache.
    static constexpr std::size_t kRows = 1024;

    explicit MoveRowsBuilder(unsigned needs) : needs_(needs) {}

    /// Whether rows must come as turns.
    [[nodiscard]] bool needs_board() const {
        return (needs_ & (needs::kCensus | needs::kChainLiberties | needs::kBoardText)) != 0;
    }

    void add(std::uint32_t number, const Step& step);
    void add(const Turn& turn);

    [[nodiscard]] std::size_t size() const { return numbers_.size(); }
    [[nodiscard]] MoveRows rows(CurrentGame& game) const {
        return {{{size()}, game}, numbers_, steps_, boards_, board_texts_};
    }
    void clear();

private:
    unsigned needs_;
    std::vector<std::uint32_t> numbers_;
    std::vector<Step> steps_;
    std::vector<BoardCounts> boards_;
    std::string board_texts_;
};

}  // namespace sgftally
