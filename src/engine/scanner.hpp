#pragma once

#include "engine/job.hpp"

namespace sgftally {

/// One thread's way from chunks to parcels: it reads each game, gives it to the writer, and reports its findings.
class Scanner {
public:
    Scanner(const Job& job, Output& out);

    void scan(const Chunk& chunk);

private:
    /// Returns whether the chunk is the end of a file that stops short of the game that --game names.
    bool scan_games(const Chunk& chunk, Locator& locator);
    /// The text from `gap` to `begin` is in no game. Returns where the next game starts.
    std::size_t scan_game(const Chunk& chunk, std::size_t gap, std::size_t begin, std::uint64_t number,
                          Locator& locator);
    void write(const Game& game);
    void report_findings(const Chunk& chunk, std::optional<std::uint64_t> game, Locator& locator);

    const Job& job_;
    Output& out_;
    std::unique_ptr<GameWriter> writer_;
    TextNeed need_;
    Record record_;
    Findings findings_;
    Facts facts_;
    Selector selector_;
    std::uint64_t last_number_ = 0;
};

}  // namespace sgftally
