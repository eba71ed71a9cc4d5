#include "write/analyzed_game.hpp"

#include "go/handicap.hpp"
#include "read/sgf_values.hpp"
#include "read/written_games.hpp"
#include "score/score.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

/// A move that loses this many points gets the engine's line as a variation.
constexpr double kLeastLossForProposal = 2;

std::string text_of(const Record& record, const SgfStyle& style) {
    ByteSink out;
    write_sgf(record, std::nullopt, style, out);
    return std::string(view(out.bytes()));
}

bool has_property(const Record& record, std::uint32_t node, std::string_view name) {
    return std::ranges::any_of(record.properties_of(node),
                               [&](const Property& property) { return record.name(property) == name; });
}

/// The node of each row of the main line. The root must have no move.
std::vector<std::uint32_t> nodes_of_rows(const Record& record) {
    std::vector<std::uint32_t> nodes{0};
    for (std::uint32_t node = 1; node < record.lines.front().end; ++node) {
        if (record.nodes[node].move.exists()) {
            nodes.push_back(node);
        } else if (nodes.size() == 1) {
            nodes.front() = node;
        }
    }
    return nodes;
}

/// Whether the line is just as an earlier run has proposed it.
bool is_untouched_proposal(const Record& record, const Line& line) {
    for (std::uint32_t node = line.begin; node < line.end; ++node) {
        const unsigned additions = Node::has_setup | Node::forks;
        if (!has_property(record, node, kProposalProperty) || (record.nodes[node].flags & additions) != 0) return false;
    }
    return std::ranges::all_of(of_nodes(record.properties, line.begin, line.end), [&](const Property& property) {
        return record.name(property) == kProposalProperty || is_one_of(record.name(property), "B W");
    });
}

void remove_analysis(Record& record) {
    std::vector<Line> kept{record.lines.front()};
    for (const Line& line : std::span(record.lines).subspan(1)) {
        if (!is_untouched_proposal(record, line)) kept.push_back(line);
    }
    record.lines = std::move(kept);
    std::erase_if(record.properties, [&](const Property& property) {
        return property.node < record.lines.front().end && is_evaluation_property(record.name(property));
    });
}

/// The fork and the first move of each proposal that is there.
std::vector<std::pair<std::uint32_t, Move>> proposals_in(const Record& record) {
    std::vector<std::pair<std::uint32_t, Move>> proposals;
    for (const Line& line : std::span(record.lines).subspan(1)) {
        if (has_property(record, line.begin, kProposalProperty))
            proposals.emplace_back(line.fork, record.nodes[line.begin].move);
    }
    return proposals;
}

/// Adds the engine's line as a variation.
void add_proposal(Record& record, std::uint32_t fork, const Analysis& analysis) {
    const auto begin = static_cast<std::uint32_t>(record.nodes.size());
    Color color = analysis.to_move;
    for (const Point point : analysis.best_line) {
        record.add_property(static_cast<std::uint32_t>(record.nodes.size()), kProposalProperty, "");
        record.nodes.push_back({.move = {point, color}});
        color = opponent(color);
    }
    const auto end = static_cast<std::uint32_t>(record.nodes.size());
    record.lines.push_back({.begin = begin, .end = end, .fork = fork, .from_empty_board = false});
}

/// Afterwards the record serves only to be written: its lines no longer know their parents or their moves' numbers.
void replace_analysis(Record& record, std::span<const Analysis> analyses, std::string_view engine) {
    remove_analysis(record);
    record.add_property(0, kEngineProperty, escape_sgf(engine));
    const std::uint32_t handicap_end = last_handicap_move(record).value_or(0);
    const auto kept_proposals = proposals_in(record);
    const std::vector<std::uint32_t> nodes = nodes_of_rows(record);
    for (std::size_t row = 0; row < nodes.size(); ++row) {
        const std::uint32_t node = nodes[row];
        record.add_property(node, "SBKV", fmt::to_string(analyses[row].winrate));
        // Sabaki reads the first, and Ogatak the second.
        for (const std::string_view name : {"SBKS", "OGSC"})
            record.add_property(node, name, fmt::to_string(analyses[row].lead));
        if (row == 0) continue;

        const Move played = record.nodes[node].move;
        const Analysis& before = analyses[row - 1];
        if (before.best_line.empty() || before.to_move != played.color) continue;
        if (node <= handicap_end) continue;
        const Point best = before.best_line.front();
        record.add_property(node, kBestPointProperty, sgf_point(best));
        const double points_lost =
            rounded((before.lead - analyses[row].lead) * (played.color == Color::black ? 1 : -1));
        const bool is_there = std::ranges::count(kept_proposals, std::pair(node - 1, Move{best, played.color})) > 0;
        if (points_lost >= kLeastLossForProposal && best != played.point && !is_there)
            add_proposal(record, node - 1, before);
    }
    std::ranges::stable_sort(record.properties, {}, &Property::node);
    for (Node& node : record.nodes) node.flags &= static_cast<std::uint8_t>(~Node::forks);
    for (const Line& line : std::span(record.lines).subspan(1)) record.nodes[line.fork].flags |= Node::forks;
}

}  // namespace

std::string analyzed_sgf(const Record& record, std::span<const Analysis> analyses, std::string_view engine,
                         const SgfStyle& style) {
    // Writing gives a move a node of its own, apart from the root and from setup. So each position has a node too.
    const std::string repaired_text = text_of(record, {.from_server = style.from_server});
    Record repaired = std::move(read_written_games(repaired_text).at(0).record);
    replace_analysis(repaired, analyses, engine);
    return text_of(repaired, {.to_terminal = style.to_terminal});
}

bool is_analyzed(const Record& record) {
    return std::ranges::all_of(nodes_of_rows(record),
                               [&](std::uint32_t node) { return has_property(record, node, "SBKS"); });
}

}  // namespace sgftally
