#pragma once

#include "run/feeder.hpp"
#include "run/sequencer.hpp"

namespace sgftally {

/// One thread's way from batches to parcels: it reads each game, gives it to the writer, and tells its findings.
class Worker final : private Output {
public:
    /// Thrown through the writer when there is no point in going on.
    struct Stopped : std::exception {};

    Worker(const Plan& plan, Sequencer& sequencer);

    /// Returns whether it wants another task.
    bool work_on(Task task);

    /// Lets a writer that gathers write, as one more task.
    void finish();

    [[nodiscard]] bool gathers() const { return writer_->gathers(); }

private:
    void work_on(const Batch& batch);
    void work_on_games(const Batch& batch, Locator& locator);
    /// The text from `gap` to `begin` is in no game. Returns where the next game starts.
    std::size_t work_on_game(const Batch& batch, std::size_t gap, std::size_t begin, std::uint64_t number);
    void inspect_gap(const Batch& batch, std::size_t begin, std::size_t end);
    void tell(const Batch& batch, std::optional<std::uint64_t> game, Locator& locator);
    [[nodiscard]] bool is_sated() const { return !plan_.destination.folder && !writer_->wants_more(); }
    void hand_on() override;

    const Plan& plan_;
    Sequencer& sequencer_;
    std::unique_ptr<GameWriter> writer_;
    TextNeed need_;
    MessageWriter messages_;
    Record record_;
    Findings findings_;
    std::uint64_t task_ = 0;
    std::string file_;
    bool has_output_ = false;  ///< in this parcel, even if it has no rows
    Parcel parcel_;
};

}  // namespace sgftally
