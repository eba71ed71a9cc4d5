#pragma once

#include "analysis/replayer.hpp"
#include "write/game_writer.hpp"
#include "write/sgf_node.hpp"

namespace sgftally {

struct SgfOptions {
    ReplayOptions replay;
    bool only_position = false;  ///< else the whole tree, whatever is selected
    bool annotate = false;
    bool to_terminal = false;
};

/// FF[4] in UTF-8.
class SgfWriter final : public GameWriter {
public:
    explicit SgfWriter(const SgfOptions& options)
        : options_(options), replayer_({{.variation = Selection::kAllVariations}, options.replay.kernel}) {}

    [[nodiscard]] TextNeed text_need() const override { return TextNeed::all; }
    void write(const Game& game, Output& out) override;

private:
    void write_position(const Game& game, Output& out);
    void write_tree(const Record& record, Output& out);
    void write_node(const Record& record, const SgfRepairer& repairer, std::uint32_t index, bool clears_board,
                    Output& out);
    void put(const SgfNode& node, Output& out);
    void put(std::string_view text, Output& out);

    SgfOptions options_;
    Replayer replayer_;
    std::vector<std::optional<PerColor<std::uint16_t>>> annotations_;  ///< by node
    std::size_t line_width_ = 0;
};

}  // namespace sgftally
