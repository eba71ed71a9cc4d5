#include "draw/report_data.hpp"

#include "analysis/chains.hpp"
#include "analysis/node_texts.hpp"
#include "draw/board_picture.hpp"
#include "go/notation.hpp"
#include "text/display.hpp"
#include "write/cell.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

/// By first stone.
using Chains = std::map<Point, Chain>;

/// A line's number, and a move's.
using RowId = std::pair<std::uint32_t, std::uint32_t>;

std::string json(std::string_view text) {
    Buffer out;
    append_json_string(out, printable(text, "\n\t"), true);
    return std::string(out.view());
}

std::string letters(const std::vector<Point>& points) {
    std::string text;
    for (const Point point : points) text += sgf_point(point);
    return text;
}

Chains chains_in(const Position& position) {
    Chains chains;
    for_each_chain(position, [&](const Chain& chain) { chains.emplace(chain.stones.front(), chain); });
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
    GameData(const Game& game, Buffer& out) : out_(out) {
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

    void add_row(const Trace& trace, const Position& position) {
        if (trace.steps.size() == 1) {
            const std::optional<RowId>& base = bases_[trace.line];
            chains_ = base ? chains_in(base_positions_[*base]) : Chains{};
        }
        if (const auto kept = base_positions_.find({trace.line, trace.last_move()}); kept != base_positions_.end())
            kept->second = position;
        const Chains before = std::exchange(chains_, chains_in(position));
        const Step& step = trace.steps.back();
        const std::string comment = texts_.comment(step);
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
    Buffer& out_;
    NodeTexts texts_;
    std::vector<std::optional<RowId>> bases_;  ///< the row before each line's first
    std::map<RowId, Position> base_positions_;
    Chains chains_;
    std::vector<std::string> rows_;
};

}  // namespace

std::vector<Step> append_game_data(Buffer& out, const Game& game, const Kernel* kernel) {
    const Size size = game.record.size;
    std::vector<std::string> columns;
    columns.reserve(static_cast<std::size_t>(size.width));
    for (int col = 0; col < size.width; ++col) columns.push_back(column_name(col));
    Buffer file_cell;
    append_cell(file_cell, game.file, {});
    out.append(fmt::format(R"({{"columns":["{}"],"height":{},"stars":"{}","csvFile":{},"lines":[)",
                           fmt::join(columns, R"(",")"), size.height, letters(star_points(size).points()),
                           json(file_cell.view())));

    std::vector<Step> main_line;
    GameData data(game, out);
    const auto add_row = [&](const Trace& trace, const Position& position) { data.add_row(trace, position); };
    const auto end_line = [&](const Trace& trace) {
        if (trace.line == 0) main_line.assign(trace.steps.begin(), trace.steps.end());
        data.end_line(trace);
    };
    Replayer({{.variation = Selection::kAllVariations}, kernel})
        .replay(game, {.on_line = end_line, .on_position = add_row});
    out.append("]}");
    return main_line;
}

void append_game_entry(Buffer& out, const Game& game, std::span<const Step> main_line) {
    GameInfoIndex index;
    index.reset(game.record);
    const GameInfo& info = index.of_line(0);
    out.append(fmt::format(
        R"({{"file":{},"game":{},"black":{},"white":{},"blackRank":{},"whiteRank":{},"event":{},"date":{},"result":{},)"
        R"("moves":{},"blackTotal":{},"whiteTotal":{}}})",
        json(game.file), game.number, json(info.player[Color::black]), json(info.player[Color::white]),
        json(info.rank[Color::black]), json(info.rank[Color::white]), json(info.event), json(info.date.day),
        json(info.result), main_line.size() - 1, main_line.back().liberties[Color::black],
        main_line.back().liberties[Color::white]));
}

}  // namespace sgftally
