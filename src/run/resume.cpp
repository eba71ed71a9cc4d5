#include "run/resume.hpp"

#include "read/written_games.hpp"
#include "write/analyzed_game.hpp"

#include <mutex>
#include <unordered_set>

namespace sgftally {
namespace {

/// Is equal for a game and for what `analyze` has made of it, whatever comments either has got since. It has all that
/// the analysis rests on, and what tells two games with the same moves apart.
std::string identity_of(const Record& record) {
    GameInfo info;
    info.reset(record);
    std::string identity = fmt::format("{}|{}|{}|{}|{}|{}|{}|{}|", sgf_size(record.size), info.komi().value_or(0),
                                       static_cast<int>(info.counting_rules()), info.player(Color::black),
                                       info.player(Color::white), info.date().day, info.event(), info.winner());
    Position added{record.size};
    for (std::uint32_t node = 0; node < record.lines.front().end; ++node) {
        for (const Setup& setup : record.setup_of(node)) added.set_up(setup.region, setup.color);
        if ((record.nodes[node].flags & Node::has_setup) != 0) {
            for (const Point point : added.all_stones().points())
                identity += fmt::format("A{}{}", color_letter(added.at(point)), sgf_point(point));
        }
        const Move move = record.nodes[node].move;
        identity += fmt::format("{}{}", color_letter(move.color), sgf_point(move.point));
    }
    return identity;
}

/// Holds a game's bytes back, and passes its actions on.
class HeldOutput final : public Output {
public:
    explicit HeldOutput(Output& out) : out_(out) {}

    void in_order(std::function<void()> action, std::size_t size) override { out_.in_order(std::move(action), size); }

private:
    Output& out_;
};

/// The threads of a run share one.
class Resumer {
public:
    Resumer(const Request& request, Sink& sink) : request_(request), sink_(sink) {}

    /// Gives the game its output. `analyze` is called only if no earlier run has finished it.
    void on_game(CurrentGame& game, Output& out, const std::function<bool(CurrentGame&, Output&)>& analyze);
    /// The `Work::on_end`.
    void on_end(const Counts& counts);

private:
    struct FinishedGame {
        std::string identity;
        std::string sgf;  ///< only where a file holds several games
    };

    /// What earlier runs have finished under one name.
    struct Earlier {
        std::vector<std::string> names;  ///< of the outputs that hold it
        std::vector<FinishedGame> games;
        std::unordered_map<std::string_view, const FinishedGame*> by_identity;
    };

    [[nodiscard]] bool has_file_for_each_game() const { return request_.split == Request::Split::by_game; }
    std::shared_ptr<const Earlier> earlier_under(const std::string& name);

    const Request& request_;
    Sink& sink_;
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<const Earlier>> earlier_;  ///< by name

    // Used in the order of the inputs.
    std::uint64_t analyzed_ = 0;
    std::string name_;                 ///< of the file that is being put together
    std::vector<FinishedGame> games_;  ///< its games so far
};

/// It is read once, and so before this run has written anything under that name.
std::shared_ptr<const Resumer::Earlier> Resumer::earlier_under(const std::string& name) {
    const std::lock_guard lock(mutex_);
    if (const auto known = earlier_.find(name); known != earlier_.end()) return known->second;
    const auto earlier = std::make_shared<Earlier>();
    for (const Sink::EarlierOutput& output : sink_.earlier_outputs(name)) {
        for (const auto& [text, record] : read_written_games(output.bytes)) {
            if (!is_analyzed(record)) continue;
            earlier->names.push_back(output.name);
            earlier->games.push_back({identity_of(record), has_file_for_each_game() ? "" : std::string(text) + '\n'});
        }
    }
    for (const FinishedGame& game : earlier->games) earlier->by_identity.emplace(game.identity, &game);
    earlier_.emplace(name, earlier);
    return earlier;
}

void Resumer::on_game(CurrentGame& game, Output& out, const std::function<bool(CurrentGame&, Output&)>& analyze) {
    const std::string name = request_.name ? request_.name->name_of(game) : std::string(game.file);
    const std::shared_ptr<const Earlier> earlier = earlier_under(name);
    const std::string identity = identity_of(game.record);
    const auto finished = earlier->by_identity.find(identity);
    const bool is_finished = finished != earlier->by_identity.end();
    std::string sgf;
    if (is_finished) {
        out.pass_over();
        sgf = finished->second->sgf;
    } else {
        HeldOutput held(out);
        analyze(game, held);
        sgf = view(held.bytes());
    }
    const auto keep = [this, name, earlier, identity, is_finished, sgf] {
        if (!is_finished) ++analyzed_;
        if (!has_file_for_each_game()) {
            name_ = name;
            games_.push_back({identity, sgf});
        } else if (!is_finished) {
            for (const std::string& taken : earlier->names) sink_.reserve(taken);
            sink_.write(sgf);
        }
    };
    out.in_order(keep, sgf.size());
}

void Resumer::on_end(const Counts& counts) {
    if (games_.empty()) return;
    const std::shared_ptr<const Earlier> earlier = earlier_under(name_);
    std::vector<FinishedGame> games = std::exchange(games_, {});

    // A finished game that this run has not met stays, unless the run has met all that the input now holds.
    const Options& options = request_.options;
    const bool has_met_all = counts.kept == counts.games && !options.read.only_game && analyzed_ != options.limit;
    std::unordered_set<std::string> met;
    for (const FinishedGame& game : games) met.insert(game.identity);
    for (const FinishedGame& game : earlier->games) {
        if (!has_met_all && !met.contains(game.identity)) games.push_back(game);
    }

    if (!std::ranges::equal(games, earlier->games, {}, &FinishedGame::sgf, &FinishedGame::sgf)) {
        for (const FinishedGame& game : games) sink_.write(game.sgf);
    }
    const std::lock_guard lock(mutex_);
    earlier_.erase(name_);
}

}  // namespace

Work resuming(const Request& request, const Work& analyze, Sink& sink) {
    const auto resumer = std::make_shared<Resumer>(request, sink);
    const auto on_game = [resumer, analyze_game = analyze.on_game](CurrentGame& game, Output& out) {
        resumer->on_game(game, out, analyze_game);
        return true;
    };
    return {.on_game = on_game, .on_end = std::bind_front(&Resumer::on_end, resumer)};
}

}  // namespace sgftally
