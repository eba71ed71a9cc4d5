#pragma once

#include "go/kernel.hpp"
#include "write/game_writer.hpp"

namespace sgftally {

/// One HTML file that needs no network.
class ReportWriter final : public GameWriter {
public:
    explicit ReportWriter(const Kernel* kernel) : kernel_(kernel) {}

    [[nodiscard]] TextNeed text_need() const override { return TextNeed::all; }
    void write(const Game& game, Output& out) override;

    [[nodiscard]] bool gathers() const override { return true; }
    [[nodiscard]] bool wants_more() const override { return games_ <= kMostGames; }
    void finish(Output& out) override;

private:
    static constexpr std::size_t kMostGames = 1000;

    /// Over the games that reach one move.
    struct Sum {
        std::size_t games = 0;
        PerColor<double> liberties{};
    };

    const Kernel* kernel_;
    std::size_t games_ = 0;
    Buffer data_;
    Buffer entries_;
    std::vector<Sum> sums_;
};

}  // namespace sgftally
