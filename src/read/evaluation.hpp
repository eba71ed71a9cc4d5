// What an engine thinks of a position, as review programs store it in a record.
#pragma once

#include "go/position.hpp"
#include "go/record.hpp"
#include "read/engine_reply.hpp"
#include "read/figures.hpp"
#include "text/finding.hpp"

#include <map>

namespace sgftally {

// Our own properties. The first is on a move's node, and has the point that the engine would have played instead.
// The second marks each node of a line that the engine has proposed. The third is in the root, and names the engine.
inline constexpr std::string_view kBestPointProperty = "TYBEST";
inline constexpr std::string_view kProposalProperty = "TYLINE";
inline constexpr std::string_view kEngineProperty = "TYENGINE";

/// Whether it is one of the properties in which `analyze` writes a position's figures.
bool is_evaluation_property(std::string_view name);

/// The columns of `moves` for one row. Figures are rounded to two places.
struct Evaluation {
    std::optional<double> black_winrate{};  ///< in percent
    std::optional<double> black_lead{};
    std::optional<double> winrate_lost{};  ///< by the row's move, for the side that made it
    std::optional<double> points_lost{};
    std::optional<Point> best_point{};  ///< in place of that move

    /// Sets those of the two figures that are not known yet.
    void add_figures(EngineFigure winrate, EngineFigure lead);

    bool operator==(const Evaluation&) const = default;
};

/// Reads the evaluations in a record's nodes, each when it is first asked for. The record must have all its properties.
class Evaluations {
public:
    /// Forgets the last record. Both must live as long as it is asked; a damaged value draws a warning in `findings`.
    void reset(const Record& record, Findings& findings);

    /// `node` is the `Step::node` of the row. `is_start` says that it is row 0.
    Evaluation of_row(std::uint32_t node, bool is_start);
    /// Whether any node has an evaluation.
    bool has_any();
    /// Whether any node of the main line has a lead.
    bool has_lead();
    /// Takes an analysis for each row of the main line, as if `analyze` had stored them.
    void adopt(std::span<const Step> rows, std::span<const Analysis> analyses);
    [[nodiscard]] bool are_adopted() const { return adopted_start_.has_value(); }

private:
    /// What one node says: its figures, the losses and the best point that it states, and the best next move.
    struct Stored : Evaluation {
        std::optional<Point> best_next{};
    };

    const Stored& stored_in(std::uint32_t node);
    const Stored& at_start(std::uint32_t node);
    std::optional<std::uint32_t> last_move_up_to(std::uint32_t node);
    bool is_handicap_stone(std::uint32_t node);

    const Record* record_ = nullptr;
    Findings* findings_ = nullptr;
    std::map<std::uint32_t, Stored> stored_;                ///< by node
    std::vector<std::optional<std::uint32_t>> last_moves_;  ///< by node: the nearest node with a move, up to it
    std::optional<Stored> adopted_start_;
    std::optional<std::uint32_t> handicap_end_;  ///< once it is known: the first node after the handicap's moves
};

}  // namespace sgftally
