#include "write/sgf_writer.hpp"

#include "go/notation.hpp"
#include "text/ascii.hpp"
#include "text/display.hpp"

#include <numeric>

namespace sgftally {
namespace {

void extend(SgfNode& node, SgfNode more) { std::ranges::move(more, std::back_inserter(node)); }

/// What the node's setup comes to. FF[4] allows a point only once in a node.
SgfNode net_setup(const Record& record, std::uint32_t node, bool clears_board) {
    Position added{record.size};
    Position touched{record.size};
    if (clears_board) touched.set_up({}, record.size.last_point(), Color::black);
    for (const Setup& setup : record.setup_of(node)) {
        added.set_up(setup.top_left, setup.bottom_right, setup.color);
        touched.set_up(setup.top_left, setup.bottom_right, Color::black);
    }
    PointSet cleared = touched.stones[Color::black];
    for (int row = 0; row < record.size.height; ++row) cleared.row(row) &= added.empty_in_row(row);
    return setup_properties(added, cleared);
}

/// With its own `]` after it, a value that ends in `GM[1` would look like the next game after a cut download.
std::string safe_to_close(std::string value) {
    const std::size_t size = value.size();
    if (size >= 4 && is_one_of(std::string_view(value).substr(size - 4, 3), "GM[ FF[")) value.insert(size - 2, 1, '\\');
    return value;
}

/// Such a node must not come to open a variation, unless it did so in the source.
bool looks_like_diagram(const Record& record, std::uint32_t node) {
    const auto has = [&](std::string_view name) {
        return std::ranges::any_of(record.properties_of(node),
                                   [&](const Property& property) { return record.name(property) == name; });
    };
    return has("RN") && has("PT");
}

/// All lines but the main one, by the node that they follow and then by number.
std::vector<std::uint32_t> branches_of(const Record& record) {
    std::vector<std::uint32_t> branches(record.lines.size() - 1);
    std::iota(branches.begin(), branches.end(), 1U);
    std::ranges::stable_sort(branches, {}, [&](std::uint32_t line) { return record.lines[line].fork; });
    return branches;
}

}  // namespace

void SgfWriter::write(const Game& game, Output& out) {
    if (options_.only_position) return write_position(game, out);
    annotations_.assign(game.record.nodes.size(), std::nullopt);
    const auto keep_totals = [&](const Trace& trace) {
        if (!options_.annotate) return;
        for (const Step& step : trace.steps) {
            if (step.move.exists()) annotations_[step.node] = step.liberties;
        }
        const bool is_position = trace.line == 0 && trace.steps.size() == 1;
        if (is_position) annotations_.front() = trace.steps.front().liberties;
    };
    replayer_.replay(game, {.on_line = keep_totals});
    write_tree(game.record, out);
}

void SgfWriter::write_position(const Game& game, Output& out) {
    const Moment moment = moment_of(game, options_.replay);
    SgfNode root = root_properties(game.record.size);
    for (SgfProperty& property : SgfRepairer(game.record).properties_of(0)) {
        if (is_one_of(property.name, "PB PW BR WR EV DT KM RU")) root.push_back(std::move(property));
    }
    extend(root, setup_properties(moment.position));
    if (moment.step.move.exists())
        root.push_back({"PL", {std::string(color_letter(opponent(moment.step.move.color)))}});
    if (options_.annotate) annotate(root, moment.step.liberties);
    put("(", out);
    put(root, out);
    put(")\n", out);
}

void SgfWriter::write_tree(const Record& record, Output& out) {
    /// The rest of a line from one node on, or just text.
    struct Task {
        std::string_view text;
        const Line* line = nullptr;
        std::uint32_t node = 0;
    };
    const SgfRepairer repairer(record);
    const std::vector<std::uint32_t> branches = branches_of(record);
    std::vector<Task> tasks{{")\n"}, {"(", record.lines.data()}};
    while (!tasks.empty()) {
        auto [text, line, node] = tasks.back();
        tasks.pop_back();
        put(text, out);
        if (line == nullptr) continue;

        const bool is_diagram = node != 0 && node == line->begin && line->from_empty_board;
        if (node != 0 && !is_diagram && looks_like_diagram(record, node)) put(SgfNode{}, out);
        for (;; ++node) {
            write_node(record, repairer, node, is_diagram && node == line->begin, out);
            if (node + 1 == line->end || (record.nodes[node].flags & Node::forks) != 0) break;
        }
        const auto here = std::ranges::equal_range(branches, node, {},
                                                   [&](std::uint32_t number) { return record.lines[number].fork; });
        if (here.empty()) continue;
        for (auto number = here.end(); number != here.begin();) {
            const Line& branch = record.lines[*--number];
            tasks.insert(tasks.end(), {{")"}, {"\n(", &branch, branch.begin}});
        }
        if (node + 1 == line->end) {
            put("\n(;)", out);  // or other programs would take a diagram for the rest of the game
        } else {
            tasks.insert(tasks.end(), {{")"}, {"\n(", line, node + 1}});
        }
    }
}

void SgfWriter::write_node(const Record& record, const SgfRepairer& repairer, std::uint32_t index, bool clears_board,
                           Output& out) {
    const Node& node = record.nodes[index];
    SgfNode properties = repairer.properties_of(index);
    if (const auto& liberties = annotations_[index]) annotate(properties, *liberties);
    SgfNode setup;
    if (clears_board || (node.flags & Node::has_setup) != 0) setup = net_setup(record, index, clears_board);

    SgfNode first = index == 0 ? root_properties(record.size) : SgfNode{};
    SgfNode second;
    // FF[4] does not allow setup and a move in one node, and some programs look for no move in the root.
    SgfNode& of_move = node.move.exists() && (index == 0 || !setup.empty()) ? second : first;
    if (node.move.exists()) of_move.push_back({color_letter(node.move.color), {sgf_point(node.move.point)}});
    for (SgfProperty& property : properties) {
        (is_one_of(property.name, "C BL WL OB OW KO MN BM DO IT TE") ? of_move : first).push_back(std::move(property));
    }
    extend(first, std::move(setup));
    put(first, out);
    const bool line_goes_on = !second.empty() || (record.nodes.size() > 1 && (node.flags & Node::forks) == 0);
    if (index == 0 && line_goes_on) put("\n", out);
    if (!second.empty()) put(second, out);
}

void SgfWriter::put(const SgfNode& node, Output& out) {
    constexpr std::size_t kWidth = 72;
    const auto wrap = [&] { put(line_width_ >= kWidth ? "\n" : "", out); };
    wrap();
    put(";", out);
    for (const auto& [name, values] : node) {
        if (line_width_ > 1) wrap();
        put(name, out);
        for (const std::string& value : values) {
            if (&value != values.data()) wrap();
            put("[", out);
            put(safe_to_close(options_.to_terminal ? printable(value, "\n") : value), out);
            put("]", out);
        }
    }
    out.pace();
}

void SgfWriter::put(std::string_view text, Output& out) {
    out.bytes().append(text);
    const std::size_t last_break = text.rfind('\n');
    line_width_ = last_break == std::string_view::npos ? line_width_ + text.size() : text.size() - last_break - 1;
}

}  // namespace sgftally
