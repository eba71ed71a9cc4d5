#include "draw/diagram.hpp"
#include "go/notation.hpp"
#include "read/game_info.hpp"
#include "read/node_texts.hpp"
#include "report/report.hpp"
#include "text/display.hpp"
#include "write/cell.hpp"

#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include <utility>

namespace sgftally {
namespace {

struct ChainPoints {
    Color color;
    std::vector<Point> stones;
    std::vector<Point> liberties;
};

/// By first stone.
using Chains = std::map<Point, ChainPoints>;

/// A line's number, and a move's.
using RowId = std::pair<std::uint32_t, std::uint32_t>;

std::string json(std::string_view text) {
    return boost::replace_all_copy(nlohmann::json(printable(text, "\n\t")).dump(), "<", "\\u003c");
}

std::string letters(const std::vector<Point>& points) {
    std::string text;
    for (const Point point : points) text += sgf_point(point);
    return text;
}

Chains chains_in(const Board& board) {
    Chains chains;
    for (const Chain& chain : board.chains())
        chains[chain.first_stone()] = {chain.color(), board.stones_of(chain).points(),
                                       board.liberties_of(chain).points()};
    return chains;
}

std::string changes(const Chains& before, const Chains& after) {
    std::vector<std::string> words;
    for (const auto& [key, chain] : before) {
        if (!after.contains(key)) words.push_back(fmt::format("-{}", sgf_point(key)));
    }
    for (const auto& [key, chain] : after) {
        const auto old = before.find(key);
        if (old == before.end() || old->second.color != chain.color || old->second.stones != chain.stones) {
            words.push_back(
                fmt::format("{}{}:{}", color_letter(chain.color), letters(chain.stones), letters(chain.liberties)));
        } else if (old->second.liberties != chain.liberties) {
            words.push_back(fmt::format("={}:{}", sgf_point(key), letters(chain.liberties)));
        }
    }
    return fmt::format("{}", fmt::join(words, " "));
}

class GameData {
public:
    GameData(const Game& game, std::string& out) : out_(out) {
        texts_.reset(game.record);
        const std::vector<Line>& lines = game.record.lines;
        for (const Line& line : lines) {
            std::optional<RowId> base;
            if (line.moves_before > 0) {
                // A line may leave its parent before that has a row of its own.
                const bool parent_has_row = lines[line.parent].moves_before < line.moves_before;
                base = parent_has_row ? RowId(line.parent, line.moves_before) : bases_[line.parent];
            }
            if (base) base_positions_.try_emplace(*base);
            bases_.push_back(base);
        }
    }

    void add_row(const Turn& turn) {
        const Position position = turn.board.position();
        if (rows_.empty()) {
            const std::optional<RowId>& base = bases_[turn.line];
            chains_ = base ? chains_in(Board(base_positions_[*base])) : Chains{};
        }
        if (const auto kept = base_positions_.find({turn.line, turn.move}); kept != base_positions_.end())
            kept->second = position;
        const Chains before = std::exchange(chains_, chains_in(turn.board));
        const Step& step = turn.step;
        const bool is_roots = turn.move == 0 && turn.line == 0 && !texts_.property("C", step.node);
        const std::string comment = texts_.property("C", is_roots ? 0 : step.node, '\n').value_or("");
        rows_.push_back(fmt::format(R"(["{}","{}","{}",{},{},{},"{}"{}{}])", color_letter(step.move.color),
                                    step.move.exists() ? point_name(step.move.point, position.size) : "",
                                    sgf_point(step.move.point), step.liberties[Color::black],
                                    step.liberties[Color::white], step.captured, changes(before, chains_),
                                    comment.empty() ? "" : ",", comment.empty() ? "" : json(comment)));
    }

    void end_line(const Trace& trace) {
        const std::optional<RowId>& base = bases_[trace.line];
        out_.append(fmt::format(R"({}{{"base":{},"first":{},"rows":[{}]}})", trace.line == 0 ? "" : ",",
                                base ? fmt::to_string(base->first) : "null", trace.first_move, fmt::join(rows_, ",")));
        rows_.clear();
    }

private:
    std::string& out_;
    NodeTexts texts_;
    std::vector<std::optional<RowId>> bases_;  ///< the row before each line's first
    std::map<RowId, Position> base_positions_;
    Chains chains_;
    std::vector<std::string> rows_;
};

}  // namespace

ReportGame report_game(const Game& game, const Kernel* kernel) {
    ReportGame result;
    std::string& out = result.data;
    const Size size = game.record.size;
    std::vector<std::string> columns;
    columns.reserve(static_cast<std::size_t>(size.width));
    for (int col = 0; col < size.width; ++col) columns.push_back(column_name(col));
    Buffer file_cell;
    append_text_cell(file_cell, game.file, {}, {});
    out.append(fmt::format(R"({{"columns":["{}"],"height":{},"stars":"{}","csvFile":{},"lines":[)",
                           fmt::join(columns, R"(",")"), size.height, letters(star_points(size).points()),
                           json(view(file_cell))));

    GameData data(game, out);
    const auto end_line = [&](const Trace& trace) {
        for (const Step& step : trace.steps.first(trace.line == 0 ? trace.steps.size() : 0))
            result.totals.push_back(step.liberties);
        data.end_line(trace);
    };
    Replayer({{.variation = Scope::kAllVariations}, kernel})
        .replay(game, {.on_line = end_line, .on_turn = [&](const Turn& turn) { data.add_row(turn); }});
    out.append("]}");

    GameInfo info;
    info.reset(game.record);
    result.entry = fmt::format(
        R"({{"file":{},"game":{},"black":{},"white":{},"blackRank":{},"whiteRank":{},"event":{},"date":{},"result":{},)"
        R"("moves":{},"blackTotal":{},"whiteTotal":{}}})",
        json(game.file), game.number, json(info.player(Color::black)), json(info.player(Color::white)),
        json(info.rank(Color::black)), json(info.rank(Color::white)), json(info.event()), json(info.date().day),
        json(info.result()), result.totals.size() - 1, result.totals.back()[Color::black],
        result.totals.back()[Color::white]);
    return result;
}

}  // namespace sgftally
