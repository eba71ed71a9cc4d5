// The library on bytes in memory, which is quick enough for thousands of runs.
#pragma once

#include "commands/command.hpp"

#include <vector>

namespace sgftally::test {

struct Outcome {
    std::string output;
    std::string messages;
    Counts counts;

    /// Those of the messages, or of the findings of `check`, parted by blanks.
    [[nodiscard]] std::string codes() const;
};

class MemorySink final : public Sink {
public:
    explicit MemorySink(Outcome& outcome) : outcome_(outcome) {}

    void write(std::string_view bytes) override { outcome_.output += bytes; }
    void report(const Message& message) override { outcome_.messages += message_as_text(message); }

private:
    Outcome& outcome_;
};

/// `words` are parted by blanks and start with the command; `more_words` may hold blanks. `pattern` is read as the
/// file of any --pattern.
Request request_for(std::string_view words, const std::vector<std::string>& more_words, std::string_view pattern);

/// Runs that request on `input`, under the name `stdin`.
Outcome tally(std::string_view words, std::string_view input, const std::vector<std::string>& more_words = {},
              std::string_view pattern = {});

/// The lines of a table without its header, joined by "|".
std::string rows(std::string_view words, std::string_view input, const std::vector<std::string>& more_words = {});

}  // namespace sgftally::test
