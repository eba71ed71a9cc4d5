#pragma once

#include "analysis/replayer.hpp"
#include "write/game_writer.hpp"

namespace sgftally {

/// Writes nothing itself: it replays every line for the sake of the findings.
class CheckWriter final : public GameWriter {
public:
    CheckWriter(const Kernel* kernel, std::string header)
        : replayer_({{.variation = Selection::kAllVariations}, kernel}), header_(std::move(header)) {}

    [[nodiscard]] TextNeed text_need() const override { return TextNeed::none; }
    [[nodiscard]] std::string header() const override { return header_; }
    void write(const Game& game, Output& /*out*/) override { replayer_.replay(game, {}); }

private:
    Replayer replayer_;
    std::string header_;
};

}  // namespace sgftally
