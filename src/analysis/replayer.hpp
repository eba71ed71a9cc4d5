#pragma once

#include "analysis/scope.hpp"
#include "analysis/snapshots.hpp"
#include "go/board.hpp"
#include "go/kernel.hpp"

#include <functional>

namespace sgftally {

/// Consecutive rows of one line. Row 0 is a step without a move, whose node is the last one before the first move.
struct Trace {
    std::uint32_t line = 0;
    std::uint32_t first_move = 0;  ///< the number of the first step
    std::span<const Step> steps{};

    /// There must be a step.
    [[nodiscard]] std::uint32_t last_move() const { return first_move + static_cast<std::uint32_t>(steps.size()) - 1; }

    /// Only the rows within `moves`.
    [[nodiscard]] Trace cut_to(MoveRange moves) const;
};

/// One row, with the board after it.
struct Turn {
    std::uint32_t line;
    std::uint32_t move;
    const Step& step;
    const Board& board;
    bool follows_last;  ///< the board differs from that of the last turn by this move alone

    /// Whether only the chains on and beside the move have changed.
    [[nodiscard]] bool is_local() const { return follows_last && step.captured == 0 && step.faults == 0; }
};

/// Rows with no setup between them, and all that changes on the board during them.
struct Stretch {
    Trace rows;
    const Position& before;
    std::span<const Point> removed;  ///< step after step: as many as each has captured or lost
};

struct ReplayOptions {
    Scope scope{};
    const Kernel* kernel = available_kernels().data();
};

/// Plays the lines of a scope, game after game, and warns about their illegal moves.
class Replayer {
public:
    /// Each costs time only if it is given. `on_turn` and `on_stretch` do not go together.
    struct Visitor {
        /// After each line, with all its rows whatever moves the scope has.
        std::function<void(const Trace&)> on_line{};
        /// For each move of the scope.
        std::function<void(const Turn&)> on_turn{};
        /// For all rows, at the speed of the kernel. Row 0 is a stretch of its own.
        std::function<void(const Stretch&)> on_stretch{};
        /// With `on_turn`: the board on which each move is about to be played, the move, and its number.
        std::function<void(const Board&, Move, std::uint32_t)> before_turn{};
    };

    explicit Replayer(const ReplayOptions& options) : options_(options) {}

    void replay(const Game& game, const Visitor& visitor);

    /// The positions of the latest row 0, and of the latest line's last row unless `on_turn` has had that.
    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] const Position& finish() const { return finish_ ? *finish_ : position_; }

private:
    void replay_from_start(std::uint32_t number);
    void replay_own_part(std::uint32_t number);
    void begin_line(std::uint32_t number, std::uint32_t first_move);
    void end_line();
    void play_nodes(std::uint32_t begin, std::uint32_t end);
    void set_up(std::uint32_t node);
    [[nodiscard]] std::uint32_t end_of_run(std::uint32_t begin, std::uint32_t end) const;
    void play_on_kernel(Run run);
    void play_on_board(Run run);
    void add_row_zero();
    [[nodiscard]] bool wants_turn() const { return visitor_->on_turn && wanted_.contains(next_row()); }
    [[nodiscard]] std::uint32_t next_row() const { return first_move_ + rows_; }

    // The stones are in one of the two at a time, and are carried over when the other is asked for.
    Position& position();
    Board& board();

    ReplayOptions options_;
    const Game* game_ = nullptr;
    const Visitor* visitor_ = nullptr;
    Snapshots snapshots_;

    // The line that is being played.
    std::uint32_t line_ = 0;
    std::uint32_t first_move_ = 0;
    std::uint32_t rows_ = 0;
    std::uint32_t last_node_ = 0;
    bool warns_ = true;
    MoveRange wanted_;
    Position start_;
    Position position_;
    std::optional<Position> finish_;  ///< if setup follows the last move
    Board board_;
    bool is_on_board_ = false;
    bool board_follows_ = false;
    std::vector<Step> steps_;  ///< never shrinks, so that no game pays for clearing it
    std::vector<Point> removed_;
};

/// A position, and the row that led to it.
struct Moment {
    Position position{};
    std::uint32_t move = 0;
    Step step{};
};

/// The position at the scope's first move. Throws `bad-selection` if the game does not have it.
Moment moment_of(const Game& game, ReplayOptions options);

}  // namespace sgftally
