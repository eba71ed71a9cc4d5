#include "report/frames.hpp"

#include "analysis/ataris.hpp"
#include "analysis/snapshots.hpp"
#include "go/notation.hpp"
#include "read/markup.hpp"
#include "read/node_texts.hpp"
#include "report/chain_changes.hpp"
#include "text/ascii.hpp"

#include <utility>

namespace sgftally {
namespace {

template <class Enum>
std::string_view word_for(Enum value, std::initializer_list<std::string_view> words) {
    return std::span(words)[static_cast<std::size_t>(value)];
}

Json atari_json(const Atari& atari, std::uint32_t frame) {
    return Json::array(
        {frame, color_letter(atari.color), sgf_point(atari.point), atari.stones,
         word_for(atari.cause, {"attack", "ko", "self", "setup"}), word_for(atari.ladder, {"caught", "escapes", ""}),
         word_for(atari.outcome, {"captured", "escaped", "open"}), atari.end_move, atari.end_stones, atari.times,
         atari.had_chance() ? atari.last_chance : 0, sgf_point(atari.had_chance() ? atari.rescue : kPass)});
}

/// Visits each node once, line after line.
class FrameWriter {
public:
    FrameWriter(const Record& record, FrameTree& tree) : record_(record), tree_(tree), frame_at_(record.nodes.size()) {
        texts_.reset(record);
        ladders_.begin_game();
    }

    void add_line(const Line& line) {
        begin_line(line);
        for (std::uint32_t node = line.begin; node < line.end; ++node) {
            add_node(node);
            frame_at_[node] = frame_.value_or(0);
            if ((record_.nodes[node].flags & Node::forks) != 0) snapshots_.keep(node, board_.position());
        }
        if (move_ == 0) pass_row_zero();

        Json data{{"frames", std::exchange(frames_, Json::array())}};
        if (!tree_.lines.empty()) data["fork"] = frame_at_[line.fork];
        if (!tree_.lines.empty() && line.from_empty_board) data["isDiagram"] = true;
        for (std::size_t index = 0; index < atari_frames_.size(); ++index)
            data["ataris"].push_back(atari_json(tracker_.ataris()[index], atari_frames_[index]));
        tree_.lines.push_back(std::move(data));
    }

private:
    void begin_line(const Line& line) {
        board_.load(line.from_empty_board ? Position{record_.size} : snapshots_.recall(line.fork, record_.size));
        changes_.start_from(board_);
        frame_ = line.from_empty_board ? std::nullopt : std::optional(frame_at_[line.fork]);
        move_ = line.moves_before;
        tracker_.clear();
        atari_frames_.clear();
        follows_last_ = false;
        // An atari that runs at the fork may end otherwise in this line.
        if (move_ > 0) follow_ataris({});
    }

    void add_node(std::uint32_t node) {
        const Move move = record_.nodes[node].move;
        const bool has_setup = (record_.nodes[node].flags & Node::has_setup) != 0;
        if (has_setup) set_up(node);
        Json notes = notes_of(node);
        if (!move.exists()) {
            if (has_setup || !frame_ || !notes.is_null()) add_frame(standing(), std::move(notes));
            return;
        }
        if (move_ == 0) {
            // Row 0 has the stones that are set up together with the first move.
            if (has_setup || !frame_) add_frame(standing(), {});
            pass_row_zero();
        }
        if (move.places_stone()) tree_.used_points.insert(move.point);
        tracker_.look_for_rescues(board_, move, move_ + 1);
        const Step step = board_.play(move);
        ++move_;
        add_frame(step, std::move(notes));
        follow_ataris(step);
    }

    void set_up(std::uint32_t node) {
        Position position = board_.position();
        for (const Setup& setup : record_.setup_of(node))
            position.set_up(setup.top_left, setup.bottom_right, setup.color);
        tree_.used_points |= position.all_stones();
        board_.load(position);
        follows_last_ = false;
    }

    void pass_row_zero() {
        if (tree_.lines.empty()) tree_.start = board_.position();
        follow_ataris({});
    }

    /// A step without a move, which has the board's totals.
    [[nodiscard]] Step standing() const {
        const Position position = board_.position();
        Step step;
        for (const Color color : kColors)
            step.liberties[color] = static_cast<std::uint16_t>(position.liberties(color).count());
        return step;
    }

    void add_frame(const Step& step, Json notes) {
        Json frame = Json::array({std::string(color_letter(step.move.color)) + sgf_point(step.move.point),
                                  step.liberties[Color::black], step.liberties[Color::white], step.captured,
                                  changes_.step_to(board_)});
        if (!notes.is_null()) frame.push_back(std::move(notes));
        frames_.push_back(std::move(frame));
        frame_ = frame_count_++;
    }

    void follow_ataris(const Step& step) {
        tracker_.follow({0, move_, step, board_, std::exchange(follows_last_, true)});
        atari_frames_.resize(tracker_.ataris().size(), frame_.value_or(0));
    }

    /// Null if the node says nothing.
    Json notes_of(std::uint32_t node) {
        Json notes;
        for (const auto& [property, key] : {std::pair("C", "comment"), {"GC", "about"}, {"N", "name"}}) {
            const std::string_view text = texts_.property(property, node, '\n').value_or("");
            if (!trim(text).empty()) notes[key] = json_text(text);
        }
        for (const MarkedPoint& marked : markup_of(record_, node)) {
            tree_.used_points.insert(marked.point);
            notes["marks"].push_back(
                Json::array({sgf_point(marked.point), word_for(marked.markup, {"", "TR", "SQ", "CR", "MA"}),
                             json_text(marked.label)}));
        }
        return notes;
    }

    const Record& record_;
    FrameTree& tree_;
    NodeTexts texts_;
    Snapshots snapshots_;
    std::vector<std::uint32_t> frame_at_;  ///< by node: its frame, or else the last one before it
    std::uint32_t frame_count_ = 0;

    // The line that is being written.
    Board board_;
    LadderReader ladders_;
    ChainChanges changes_{ladders_};
    Json frames_ = Json::array();
    std::optional<std::uint32_t> frame_;  ///< the last one on its path
    std::uint32_t move_ = 0;
    AtariTracker tracker_{&ladders_};
    std::vector<std::uint32_t> atari_frames_;  ///< where each of the tracker's ataris starts
    bool follows_last_ = false;
};

}  // namespace

FrameTree frames_of(const Record& record) {
    FrameTree tree;
    FrameWriter writer(record, tree);
    for (const Line& line : record.lines) writer.add_line(line);
    return tree;
}

}  // namespace sgftally
