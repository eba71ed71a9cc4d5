#pragma once

#include "analysis/selection.hpp"
#include "analysis/snapshots.hpp"
#include "go/kernel.hpp"

#include <functional>

namespace sgftally {

/// The rows of one line. Row 0 is a step without a move, whose node is the last one before the first move.
struct Trace {
    std::uint32_t line = 0;
    std::uint32_t first_move = 0;  ///< the number of the first step
    std::span<const Step> steps{};
    std::span<const Census> census{};  ///< one a step, if it was asked for

    /// There must be a step.
    [[nodiscard]] std::uint32_t last_move() const { return first_move + static_cast<std::uint32_t>(steps.size()) - 1; }

    /// Only the rows within `moves`.
    [[nodiscard]] Trace cut_to(MoveRange moves) const;
};

struct ReplayOptions {
    Selection selection{};
    const Kernel* kernel = available_kernels().data();
    bool with_census = false;
};

/// Plays the selected lines of game after game, and warns about their illegal moves.
class Replayer {
public:
    struct Visitor {
        /// After each line, with all its rows whatever moves are selected.
        std::function<void(const Trace&)> on_line{};
        /// After each selected move, with the rows up to it.
        std::function<void(const Trace&, const Position&)> on_position{};
    };

    explicit Replayer(const ReplayOptions& options) : options_(options) {}

    void replay(const Game& game, const Visitor& visitor);

    /// The board of the latest row 0.
    [[nodiscard]] const Position& start() const { return start_; }

private:
    void replay_from_start(std::uint32_t number);
    void replay_own_part(std::uint32_t number);
    void begin_line(std::uint32_t number, std::uint32_t first_move);
    void end_line();
    void play_nodes(std::uint32_t begin, std::uint32_t end);
    [[nodiscard]] std::uint32_t end_of_run(std::uint32_t begin, std::uint32_t end) const;
    void play_run(Run run);
    void add_row_zero();
    void offer_position();
    [[nodiscard]] std::uint32_t next_row() const { return first_move_ + rows_; }
    [[nodiscard]] Trace trace() const;

    ReplayOptions options_;
    const Game* game_ = nullptr;
    const Visitor* visitor_ = nullptr;
    Snapshots snapshots_;

    // The line that is being played.
    std::uint32_t line_ = 0;
    std::uint32_t first_move_ = 0;
    std::uint32_t rows_ = 0;
    std::uint32_t last_node_ = 0;
    MoveRange wanted_;
    Position start_;
    Position position_;
    std::vector<Step> steps_;  ///< never shrinks, so that no game pays for clearing it
    std::vector<Census> census_;
};

/// A board, and the row that led to it.
struct Moment {
    Position position{};
    std::uint32_t move = 0;
    Step step{};
};

/// The one position that is selected. Throws `bad-selection` if the game does not have it.
Moment moment_of(const Game& game, const ReplayOptions& options);

}  // namespace sgftally
