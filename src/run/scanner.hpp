// One thread's way from text to output.
#pragma once

#include "commands/command.hpp"
#include "run/task_output.hpp"

namespace sgftally {

/// Reads each game of a chunk, tests it against the selection, has the command work on it, and reports its findings.
class Scanner final : public Output {
public:
    /// `hand_on` may take the output's contents, and may leave used bytes in their place to be filled again.
    Scanner(const Request& request, Work work, std::function<void(TaskOutput&)> hand_on);
    void scan(const Chunk& chunk);

    /// Scans one game of the chunk again. `kept` is a copy that was made when a work got it, with the game information.
    /// Its text is read again only if more than that is needed.
    void scan_again(const Chunk& chunk, const Game& kept);

    /// Gives a message of an earlier run to `Work::on_message`.
    void report_again(const Message& message);

    /// Hands on all that there is.
    void end_task(std::uint64_t input_bytes);

private:
    /// The text from `gap` to `begin` is in no game. Returns where the next game starts.
    std::size_t scan_game(const Chunk& chunk, std::size_t gap, std::size_t begin, Locator& locator);

    /// A game that fails has no keys, so that a later copy of it is not dropped.
    void try_to_work();
    void work_on_game();
    void report_findings(const Chunk& chunk, Locator& locator);
    GameOutput& current() { return output_.games.back(); }

    void begin_output(const std::string& file, std::optional<std::uint64_t> number);
    void in_order(std::function<void()> action, std::size_t size) override;

    void pass_over() override { current().counts.passed_over = 1; }

    void add_message(Message message);

    /// Hands on what there is, in the middle of a game.
    void flush() override;
    void hand_on();

    const Request& request_;
    Work work_;
    std::function<void(TaskOutput&)> hand_on_;
    CurrentGame game_;
    Selector selector_;
    TaskOutput output_;
};

}  // namespace sgftally
