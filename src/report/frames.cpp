#include "read/markup.hpp"
#include "read/node_texts.hpp"
#include "report/report.hpp"

#include "read/game_info.hpp"
#include "read/sgf_values.hpp"
#include "tactics/ataris.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

PointSet in_one_only(const PointSet& one, const PointSet& other) { return one.without(other) | other.without(one); }

/// The first stones of the chains that are on or beside any of the points.
PointSet chains_touching(const Board& board, const PointSet& points) {
    PointSet first_stones;
    board.chains_touching(points).for_each(
        [&](Point stone) { first_stones.insert(board.chain_at(stone).first_stone()); });
    return first_stones;
}

bool starts_chain(const Board& board, Point point, Color color) {
    return board.at(point) == color && board.chain_at(point).first_stone() == point;
}

std::string chain_word(const Board& before, const Board& after, Point first_stone) {
    const Chain& chain = after.chain_at(first_stone);
    if (!starts_chain(before, first_stone, chain.color())) {
        return fmt::format("{}{}:{}", color_letter(chain.color()), letters_of(after.stones_of(chain)),
                           letters_of(after.liberties_of(chain)));
    }
    const Chain& old = before.chain_at(first_stone);
    return fmt::format("={}{}:{}", sgf_point(first_stone),
                       letters_of(in_one_only(before.stones_of(old), after.stones_of(chain))),
                       letters_of(in_one_only(before.liberties_of(old), after.liberties_of(chain))));
}

/// Tells the page how each board differs from the one before, in the words that web/viewer/chains.js reads.
class ChainChanges {
public:
    explicit ChainChanges(LadderReader& reader) : reader_(reader) {}

    /// The page has this board already.
    void start_from(Board& board) {
        const Position position = board.position();
        if (position == position_ && board.size() == board_.size()) return;
        board_ = board;
        position_ = position;
        ladders_ = read_ladders(board);
    }

    std::string step_to(Board& board) {
        const Position position = board.position();
        if (position.stones == position_.stones) return {};
        PointSet changed;
        PointSet removed;
        for (const Color color : kColors) {
            changed |= in_one_only(position_.stones[color], position.stones[color]);
            removed |= position_.stones[color].without(position.stones[color]);
        }
        PointSet ended;
        chains_touching(board_, changed).for_each([&](Point first_stone) {
            if (!starts_chain(board, first_stone, board_.at(first_stone))) ended.insert(first_stone);
        });
        const Ladders ladders = read_ladders(board);

        std::string words;
        const auto add_word = [&](const std::string& word) { words.append(words.empty() ? "" : " ").append(word); };
        const auto add_points = [&](char sign, const PointSet& points) {
            if (points != PointSet{}) add_word(sign + letters_of(points));
        };
        add_points('x', removed);
        add_points('-', ended);
        chains_touching(board, changed).for_each([&](Point first) { add_word(chain_word(board_, board, first)); });
        add_points('!', in_one_only(ladders_.caught, ladders.caught));
        add_points('^', in_one_only(ladders_.escaping, ladders.escaping));

        board_ = board;
        position_ = position;
        ladders_ = ladders;
        return words;
    }

private:
    /// The first stones of the chains for which a ladder was read.
    struct Ladders {
        PointSet caught;
        PointSet escaping;
    };

    Ladders read_ladders(Board& board) {
        Ladders ladders;
        for (const Chain& chain : board.chain_slots()) {
            if (chain.stones() == 0) continue;
            const Ladder ladder = reader_.read(board, chain);
            if (ladder == Ladder::caught) ladders.caught.insert(chain.first_stone());
            if (ladder == Ladder::escapes) ladders.escaping.insert(chain.first_stone());
        }
        return ladders;
    }

    LadderReader& reader_;
    Board board_;
    Position position_;
    Ladders ladders_;
};

/// In the order of `Markup`.
constexpr std::array<std::string_view, 5> kMarkupProperties{"", "TR", "SQ", "CR", "MA"};

template <class Enum>
std::string_view name_among(std::span<const std::string_view> names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

Json atari_json(const Atari& atari) {
    const std::string_view ladder = atari.ladder == Ladder::unknown ? "" : name_among(kLadderNames, atari.ladder);
    return Json::array({atari.move, color_letter(atari.color), sgf_point(atari.point), atari.stones,
                        name_among(Atari::kCauseNames, atari.cause), ladder,
                        name_among(Atari::kOutcomeNames, atari.outcome), atari.end_move, atari.end_stones, atari.times,
                        atari.had_chance() ? atari.last_chance : 0,
                        sgf_point(atari.had_chance() ? atari.rescue : kPass)});
}

/// Makes the frames while the replayer goes through all the lines of a game.
class FrameWriter {
public:
    explicit FrameWriter(const Record& record) : record_(record), frame_at_(record.nodes.size()) {
        texts_.reset(record);
    }

    FrameTree write(const Game& game, const Kernel* kernel) {
        tracker_.ladders().begin_game();
        Replayer({{.variation = Scope::kAllVariations}, kernel})
            .replay(game, {.on_line = std::bind_front(&FrameWriter::end_line, this),
                           .on_turn = std::bind_front(&FrameWriter::add_turn, this),
                           .before_node = std::bind_front(&FrameWriter::begin_node, this),
                           .at_fork = std::bind_front(&FrameWriter::begin_line, this)});
        return std::move(tree_);
    }

private:
    void begin_line(const Line& line, Board& board) {
        changes_.start_from(board);
        frame_ = line.from_empty_board ? std::nullopt : std::optional(frame_at_[line.fork]);
        next_node_ = line.begin;
        // An atari that runs at the fork may end otherwise in this line.
        const bool goes_on = !line.from_empty_board && line.moves_before > 0;
        const Fork fork = goes_on ? forks_.at(line.fork) : Fork{};
        tracker_.resume(fork.ataris);
        has_new_setup_ = fork.has_new_setup;
    }

    void end_node(std::uint32_t node) {
        frame_at_[node] = frame_.value_or(0);
        if ((record_.nodes[node].flags & Node::forks) != 0) forks_[node] = {tracker_.bookmark(), has_new_setup_};
    }

    void begin_node(std::uint32_t node, Board& board) {
        const Move move = record_.nodes[node].move;
        next_node_ = node + 1;
        if (has_setup(node)) tree_.used_points |= board.position().all_stones();
        has_new_setup_ = has_new_setup_ || has_setup(node);
        if (move.exists()) {
            tracker_.look_for_rescues(board, move);
            return;
        }
        if (Json notes = notes_of(node); has_setup(node) || !frame_ || !notes.is_null())
            add_frame({.move = {}, .liberties = board.totals()}, board, std::move(notes));
        end_node(node);
    }

    void add_turn(const Turn& turn) {
        if (turn.move > 0) {
            if (turn.step.move.places_stone()) tree_.used_points.insert(turn.step.move.point);
            add_frame(turn.step, turn.board, notes_of(turn.step.node));
        } else if (next_node_ < record_.lines[turn.line].end && (has_setup(next_node_) || !frame_)) {
            add_frame(turn.step, turn.board, {});  // row 0 has the stones that are set up together with the first move
        }
        if (turn.move == 0 && turn.line == 0) tree_.start = turn.board.position();
        if (turn.line == 0 && turn.move == record_.lines.front().moves) tree_.end = turn.board.position();
        const bool follows_last = !has_new_setup_ && turn.follows_last && turn.move > 0;
        has_new_setup_ = false;
        tracker_.follow({turn.line, turn.move, turn.step, turn.board, follows_last});
        if (turn.move > 0) end_node(turn.step.node);
    }

    void end_line(const Sequence& sequence) {
        const Line& line = record_.lines[sequence.line];
        Json& data = tree_.lines.emplace_back(Json{{"frames", std::exchange(frames_, Json::array())}});
        if (sequence.line == 0) tree_.main_line.assign(sequence.steps.begin(), sequence.steps.end());
        if (sequence.line > 0) data["fork"] = frame_at_[line.fork];
        if (sequence.line > 0 && line.from_empty_board) data["isDiagram"] = true;
        for (const Atari& atari : tracker_.ataris()) data["ataris"].push_back(atari_json(atari));
    }

    [[nodiscard]] bool has_setup(std::uint32_t node) const {
        return (record_.nodes[node].flags & Node::has_setup) != 0;
    }

    void add_frame(const Step& step, Board& board, Json notes) {
        Json& frame = frames_.emplace_back(Json::array(
            {std::string(color_letter(step.move.color)) + sgf_point(step.move.point), step.liberties[Color::black],
             step.liberties[Color::white], step.captured, changes_.step_to(board)}));
        if (!notes.is_null()) frame.push_back(std::move(notes));
        frame_ = frame_count_++;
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
            notes["marks"].push_back(Json::array(
                {sgf_point(marked.point), name_among(kMarkupProperties, marked.markup), json_text(marked.label)}));
        }
        for (const Property& property : record_.properties_of(node)) add_drawing(property, notes);
        return notes;
    }

    /// Arrows and lines have two points. Selected points and territories are rectangles, by two corners.
    void add_drawing(const Property& property, Json& notes) {
        const std::string_view name = record_.name(property);
        if (name.size() != 2 || !is_one_of(name, "AR LN SL TB TW")) return;
        const std::vector<std::string_view> ends = split(record_.value(property), ':');
        const std::optional<Region> from = parse_rectangle(ends.front(), record_.size);
        const std::optional<Region> to = parse_rectangle(ends.back(), record_.size);
        if (!from || !to) return;
        tree_.used_points.insert(from->top_left);
        tree_.used_points.insert(to->top_left);
        notes["drawings"].push_back(Json::array({name, sgf_point(from->top_left), sgf_point(to->top_left)}));
    }

    struct Fork {
        AtariTracker::Bookmark ataris;
        bool has_new_setup = false;
    };

    const Record& record_;
    FrameTree tree_;
    NodeTexts texts_;
    std::vector<std::uint32_t> frame_at_;  ///< by node: its frame, or else the last one before it
    std::uint32_t frame_count_ = 0;
    std::map<std::uint32_t, Fork> forks_;  ///< by node

    // The line that is being written.
    AtariTracker tracker_{true};
    ChainChanges changes_{tracker_.ladders()};
    Json frames_ = Json::array();
    std::optional<std::uint32_t> frame_;  ///< the last one on its path
    std::uint32_t next_node_ = 0;
    bool has_new_setup_ = false;  ///< since the last row
};

}  // namespace

FrameTree frames_of(const Game& game, const Kernel* kernel) { return FrameWriter(game.record).write(game, kernel); }

std::string letters_of(const PointSet& points) {
    std::string text;
    points.for_each([&](Point point) { text += sgf_point(point); });
    return text;
}

}  // namespace sgftally
