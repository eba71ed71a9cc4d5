// What a command does with each game.
#pragma once

#include "analysis/game.hpp"
#include "read/reading.hpp"
#include "text/buffer.hpp"

namespace sgftally {

/// Where a writer puts its bytes.
class Output {
public:
    Output() = default;
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    virtual ~Output() = default;

    Buffer& bytes() { return bytes_; }

    /// Hands the bytes on if there are many. Call it between rows, since one game can give gigabytes.
    void pace() {
        if (bytes_.size() >= kParcelBytes) hand_on();
    }

private:
    static constexpr std::size_t kParcelBytes = std::size_t{256} << 10U;

    virtual void hand_on() = 0;

    Buffer bytes_;
};

/// Each thread has its own.
class GameWriter {
public:
    GameWriter() = default;
    GameWriter(const GameWriter&) = delete;
    GameWriter& operator=(const GameWriter&) = delete;
    virtual ~GameWriter() = default;

    [[nodiscard]] virtual TextNeed text_need() const = 0;

    /// An `Error` from here costs the one game.
    virtual void write(const Game& game, Output& out) = 0;

    /// What an output starts with.
    [[nodiscard]] virtual std::string header() const { return {}; }

    /// A writer that gathers makes one thing of all its games. It sees them in order on one thread, may say that it
    /// wants no more, and writes in `finish`; if it writes nothing, there is no output.
    [[nodiscard]] virtual bool gathers() const { return false; }
    [[nodiscard]] virtual bool wants_more() const { return true; }
    virtual void finish(Output& /*out*/) {}
};

}  // namespace sgftally
