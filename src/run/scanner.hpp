// One thread's way from text to output.
#pragma once

#include "commands/command.hpp"

namespace sgftally {

/// What one game gave, or else a document beside its games. A game that gives much comes in several.
struct GameOutput {
    std::string file;
    std::optional<std::uint64_t> number{};
    bool continues = false;     ///< it is more of the same game
    bool opens_output = false;  ///< an output must exist for it, even an empty one
    bool ends_document = false;
    std::size_t bytes_end = 0;  ///< in the task's bytes; its own bytes start where the last game's end
    std::vector<std::function<void()>> actions{};
    std::vector<Message> messages{};
    Counts counts{};
    std::vector<GameKey> keys{};  ///< the game is dropped if one of them has been seen
    std::string name{};           ///< of its own output, if each game has one
};

/// What one task gave, or a piece of that. Where pieces end depends on the input alone, so that even the way in which
/// rows and messages interleave is the same for any number of threads.
struct TaskOutput {
    Buffer bytes{};
    std::vector<GameOutput> games{};
    std::size_t other_bytes = 0;  ///< roughly those of the actions and the messages
    bool ends_task = false;
};

/// Reads each game of a chunk, tests it against the selection, has the command work on it, and reports its findings.
class Scanner final : public Output {
public:
    /// `hand_on` may take the output's contents, and may leave used bytes in their place to be filled again.
    Scanner(const Request& request, Work work, std::function<void(TaskOutput&)> hand_on);

    void scan(const Chunk& chunk);
    /// Hands on all that there is.
    void end_task(std::uint64_t input_bytes);

private:
    std::size_t scan_game(const Chunk& chunk, std::size_t gap, std::size_t begin, Locator& locator);
    void work_on_game();
    void report_findings(const Chunk& chunk, Locator& locator);

    GameOutput& current() { return output_.games.back(); }
    void begin_output(const std::string& file, std::optional<std::uint64_t> number);
    void in_order(std::function<void()> action, std::size_t size) override;
    void add_message(Message message);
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
