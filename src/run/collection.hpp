// Games that are read once and then kept in memory, for a program that asks about them again and again.
#pragma once

#include "commands/command.hpp"
#include "input/walker.hpp"

#include <deque>

namespace sgftally {

/// A request in progress. Each call does a little more of it, on the caller's thread. Returns false when the request is
/// done. To give it up, destroy it. The request and the sink must outlive it.
using Resumable = std::function<bool()>;

class Collection {
public:
    explicit Collection(std::size_t most_bytes = std::numeric_limits<std::size_t>::max()) : most_bytes_(most_bytes) {}

    /// Like `run`, and keeps each game on which the work succeeds. The request must need the game information, and
    /// select nothing. The result throws `std::bad_alloc` if the collection is full, and the games so far stay.
    Resumable add(const Request& request, Work work, Inputs inputs, Sink& sink);

    /// Like `run`, on the games at these places. It gives the bytes that their files would give.
    Resumable revisit(const Request& request, Work work, std::vector<std::uint32_t> places, Sink& sink);

    /// Keeps a message about what could not be read. `revisit` gives those first to a work that takes the messages.
    void add_loss(Message message) { losses_.push_back(std::move(message)); }

    [[nodiscard]] std::size_t size() const { return games_.size(); }

    /// The place of the game that `revisit` has last given to a work.
    [[nodiscard]] std::uint32_t current() const { return current_; }

private:
    struct Kept {
        const Chunk* chunk = nullptr;
        Game game;
    };

    void trim_last_chunk();

    std::deque<Chunk> chunks_;
    std::deque<Kept> games_;
    std::vector<Message> losses_;
    std::size_t most_bytes_;
    std::size_t bytes_ = 0;  ///< roughly
    std::uint32_t current_ = 0;
};

}  // namespace sgftally
