#pragma once

#include "analysis/replayer.hpp"
#include "write/game_writer.hpp"

namespace sgftally {

/// One position as judge input.
class JudgeWriter final : public GameWriter {
public:
    explicit JudgeWriter(const ReplayOptions& options) : options_(options) {}

    [[nodiscard]] TextNeed text_need() const override { return TextNeed::none; }
    void write(const Game& game, Output& out) override;

    [[nodiscard]] bool gathers() const override { return true; }
    [[nodiscard]] bool wants_more() const override { return games_ < 2; }
    void finish(Output& out) override { out.bytes().append(lines_); }

private:
    ReplayOptions options_;
    int games_ = 0;
    std::string lines_;
};

}  // namespace sgftally
