// Plays the lines of a record, and shows a visitor as much of them as it asks for.
#pragma once

#include "go/kernel.hpp"
#include "replay/fork_positions.hpp"
#include "replay/game.hpp"
#include "replay/sequence.hpp"

#include <functional>

namespace sgftally {

/// One row, with the board after it.
struct Turn {
    std::uint32_t line;
    std::uint32_t move;
    const Step& step;
    Board& board;       ///< moves may be tried on it, if they are undone
    bool follows_last;  ///< the board differs from that of the last turn by this move alone
};

struct ReplayOptions {
    Scope scope{};
    const Kernel* kernel = available_kernels().data();
};

/// Plays the lines of a scope, game after game, and warns about their illegal moves.
class Replayer {
public:
    /// Each of these costs time only if it is given. `on_turn` and `on_changes` do not go together.
    struct Visitor {
        /// Is called after each line with all its rows, whatever moves the scope has.
        std::function<void(const Sequence&)> on_line{};
        /// Is called for each move of the scope, with the board after it.
        std::function<void(const Turn&)> on_turn{};
        /// Gets all rows at the speed of the kernel, in sequences that no setup interrupts; row 0 comes alone.
        /// `removed` has the stones that each of the steps has taken off, in turn.
        std::function<void(const Sequence&, const Position& before, std::span<const Point> removed)> on_changes{};
        /// The census after each move of the scope is appended to this. It costs less than asking for it in `on_turn`.
        std::vector<Census>* censuses = nullptr;
        /// Is called with the line so far, after every `kLongestRun` moves or fewer.
        std::function<void(const Sequence&)> on_progress{};
        /// Goes with `on_turn`. It gets each node, and the board after the node's setup and before its move.
        std::function<void(std::uint32_t node, Board&)> before_node{};
        /// Goes with `on_turn`, under all variations. It gets each line, and the board from which it branches off.
        std::function<void(const Line&, Board&)> at_fork{};
    };

    static constexpr std::uint32_t kLongestRun = 1024;

    explicit Replayer(const ReplayOptions& options) : options_(options) {}

    void replay(const Game& game, const Visitor& visitor);

    /// The first and last position of the latest replay. The last is not kept for a visitor that has `on_turn`.
    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] const Position& finish() const { return finish_ ? *finish_ : position_; }

private:
    void replay_line(std::uint32_t number);
    void play_nodes(std::uint32_t begin, std::uint32_t end);
    void set_up(std::uint32_t node);
    [[nodiscard]] std::uint32_t end_of_run(std::uint32_t begin, std::uint32_t end) const;
    void play_on_kernel(std::span<const Node> nodes, std::uint32_t index);
    void play_on_board(std::span<const Node> nodes, std::uint32_t first_node);
    void add_row_zero();
    void visit_turn(const Step& step, Board& now);
    [[nodiscard]] bool needs_board() const { return visitor_->on_turn || visitor_->censuses != nullptr; }
    [[nodiscard]] bool wants_turn() const { return needs_board() && wanted_.contains(next_row()); }
    [[nodiscard]] std::uint32_t next_row() const { return first_move_ + rows_; }

    // The stones are either in the `Position` or on the `Board`, and are carried over when the other is asked for.
    Position& position();
    Board& board();

    ReplayOptions options_;
    const Game* game_ = nullptr;
    const Visitor* visitor_ = nullptr;
    ForkPositions forks_;

    // The line that is being played.
    std::uint32_t line_ = 0;
    std::uint32_t first_move_ = 0;
    std::uint32_t rows_ = 0;
    std::uint32_t last_node_ = 0;
    bool warns_ = true;  ///< the line has not been played before
    MoveRange wanted_;
    Position start_;
    Position position_;
    std::optional<Position> finish_;  ///< if setup follows the last move
    Board board_;
    bool is_on_board_ = false;
    bool board_follows_ = false;  ///< see `Turn::follows_last`
    std::vector<Step> steps_;     ///< never shrinks, so that no game pays for clearing it
    std::vector<Point> removed_;
};

/// A position, and the row that led to it.
struct PositionAtMove {
    Position position{};
    std::uint32_t move = 0;
    Step step{};
};

/// The position at the scope's first move. Throws `bad-selection` if the game does not have it.
PositionAtMove position_at_move(const Game& game, ReplayOptions options);

}  // namespace sgftally
