#include "write/sgf_writer.hpp"

#include "read/evaluation.hpp"
#include "read/sgf_values.hpp"
#include "read/side_to_move.hpp"
#include "read/terms.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "write/sgf_repairer.hpp"

#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>

#include <numeric>

namespace sgftally {
namespace {

void extend(SgfNode& node, SgfNode more) { std::ranges::move(more, std::back_inserter(node)); }

/// What the node's setup comes to. FF[4] allows a point only once in a node.
SgfNode net_setup(const Record& record, std::uint32_t node, bool clears_board) {
    Position added{record.size};
    Position touched{record.size};
    if (clears_board) touched.set_up({{}, record.size.last_point()}, Color::black);
    for (const Setup& setup : record.setup_of(node)) {
        added.set_up(setup.region, setup.color);
        touched.set_up(setup.region, Color::black);
    }
    PointSet cleared = touched.stones[Color::black];
    for (int row = 0; row < record.size.height; ++row) cleared.row(row) &= added.empty_in_row(row);
    return setup_properties(added, cleared);
}

/// The reader takes two kinds of value for damage: one that ends in `GM[1`, like the next game after a cut download,
/// and a further one that holds `;B[`, as if it had swallowed a move. An escaped bracket says the same, and is not
/// mistaken.
std::string unmistakable(std::string value, bool is_first) {
    const std::size_t size = value.size();
    if (size >= 4 && is_one_of(std::string_view(value).substr(size - 4, 3), "GM[ FF[")) value.insert(size - 2, 1, '\\');
    if (is_first) return value;
    boost::replace_all(value, ";B[", ";B\\[");
    boost::replace_all(value, ";W[", ";W\\[");
    return value;
}

/// A variation that opens with RN and PT is read as a diagram on an empty board. So such a node must not open one,
/// unless it did so in the source.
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

class SgfWriter {
public:
    SgfWriter(const Record& record, const SgfStyle& style, ByteSink& out)
        : record_(record), style_(style), repairer_(record, style.from_server), out_(out) {}

    void write_position(std::uint32_t line, const PositionAtMove& at, bool annotates) {
        const auto& [position, move, step] = at;
        SgfNode root = info_root(line);
        extend(root, setup_properties(position));
        if (const Color side = side_to_move(record_, line, move); side != Color::none)
            root.push_back({"PL", {std::string(color_letter(side))}});
        if (record_.is_cut_off && move == record_.lines[line].moves) say_it_is_cut_off(root);
        if (annotates) annotate(root, step.liberties);
        put("(");
        put(root);
        put(")\n");
    }

    void write_line(std::uint32_t line) {
        const std::vector<NodeRange> path = record_.path_of(line);
        put("(");
        if (path.front().begin != 0) put(info_root(line));
        for (const auto [begin, end] : path) {
            for (std::uint32_t node = begin; node < end; ++node) write_node(node, false, node + 1 != path.back().end);
        }
        put(")\n");
    }

    void write_tree() {
        const Record& record = record_;
        /// The rest of a line from one node on, or just text.
        struct Task {
            std::string_view text;
            const Line* line = nullptr;
            std::uint32_t node = 0;
        };
        const std::vector<std::uint32_t> branches = branches_of(record);
        std::vector<Task> tasks{{")\n"}, {"(", record.lines.data()}};
        while (!tasks.empty()) {
            auto [text, line, node] = tasks.back();
            tasks.pop_back();
            put(text);
            if (line == nullptr) continue;

            const bool is_diagram = node != 0 && node == line->begin && line->from_empty_board;
            if (node != 0 && !is_diagram && looks_like_diagram(record, node)) put(SgfNode{});
            for (;; ++node) {
                write_node(node, is_diagram && node == line->begin,
                           record.nodes.size() > 1 && (record.nodes[node].flags & Node::forks) == 0);
                if (node + 1 == line->end || (record.nodes[node].flags & Node::forks) != 0) break;
            }
            const auto here = std::ranges::equal_range(branches, node, {},
                                                       [&](std::uint32_t number) { return record.lines[number].fork; });
            if (here.empty()) continue;
            for (auto number = here.end(); number != here.begin();) {
                --number;
                const Line& branch = record.lines[*number];
                tasks.insert(tasks.end(), {{")"}, {"\n(", &branch, branch.begin}});
            }
            if (node + 1 == line->end) {
                put("\n(;)");  // or other programs would take a diagram for the rest of the game
            } else {
                tasks.insert(tasks.end(), {{")"}, {"\n(", line, node + 1}});
            }
        }
    }

private:
    /// A root with what a position keeps of the line's game information.
    [[nodiscard]] SgfNode info_root(std::uint32_t line) const {
        SgfNode root = root_properties(record_.size);
        std::vector<NodeRange> path = record_.path_of(line);
        if (path.front().begin != 0) path.insert(path.begin(), {0, 1});
        for (const auto [begin, end] : path) {
            for (std::uint32_t node = begin; node < end; ++node) {
                for (SgfProperty& property : repairer_.properties_of(node)) {
                    const bool is_new = std::ranges::count(root, property.name, &SgfProperty::name) == 0;
                    if (is_new && property_kind(property.name).is(PropertyKind::in_position))
                        root.push_back(std::move(property));
                }
            }
        }
        return root;
    }

    void write_node(std::uint32_t index, bool clears_board, bool line_goes_on) {
        const Node& node = record_.nodes[index];
        SgfNode properties = repairer_.properties_of(index);
        if (index == 0 && record_.is_cut_off) say_it_is_cut_off(properties);
        if (!style_.annotations.empty()) {
            if (const auto& totals = style_.annotations[index]) annotate(properties, *totals);
        }
        SgfNode setup;
        if (clears_board || (node.flags & Node::has_setup) != 0) setup = net_setup(record_, index, clears_board);
        const bool has_setup = !setup.empty() || std::ranges::any_of(properties, [](const SgfProperty& property) {
            return property_kind(property.name).is(PropertyKind::setup);
        });

        SgfNode first = index == 0 ? root_properties(record_.size) : SgfNode{};
        SgfNode second;
        // FF[4] does not allow setup and a move in one node, and some programs look for no move in the root.
        SgfNode& of_move = node.move.exists() && (index == 0 || has_setup) ? second : first;
        if (node.move.exists()) of_move.push_back({color_letter(node.move.color), {sgf_point(node.move.point)}});
        for (SgfProperty& property : properties) {
            const PropertyKind kind = property_kind(property.name);
            // The root keeps what may be about the whole game. Elsewhere all is about the move, but for the setup and
            // the two properties that open a diagram.
            const bool stays = index == 0 ? !kind.is(PropertyKind::of_move) && !is_evaluation_property(property.name)
                                          : kind.is(PropertyKind::setup) || is_one_of(property.name, "RN PT");
            SgfNode& home = stays ? first : of_move;
            home.push_back(std::move(property));
        }
        extend(first, std::move(setup));
        put(first);
        if (index == 0 && (line_goes_on || !second.empty())) put("\n");
        if (!second.empty()) put(second);
    }

    void put(const SgfNode& node) {
        constexpr std::size_t kWidth = 72;  // a line is broken at the first chance after this
        const auto wrap = [&] {
            if (line_width_ >= kWidth) put("\n");
        };
        wrap();
        put(";");
        for (const auto& [name, values] : node) {
            if (line_width_ > 1) wrap();
            put(name);
            for (const std::string& value : values) {
                if (&value != values.data()) wrap();
                put("[");
                put(unmistakable(style_.to_terminal ? printable(value, "\n") : value, &value == values.data()));
                put("]");
            }
        }
        out_.flush_if_full();
    }

    void put(std::string_view text) {
        append(out_.bytes(), text);
        const std::size_t last_break = text.rfind('\n');
        line_width_ = last_break == std::string_view::npos ? line_width_ + text.size() : text.size() - last_break - 1;
    }

    const Record& record_;
    const SgfStyle& style_;
    SgfRepairer repairer_;
    ByteSink& out_;
    std::size_t line_width_ = 0;
};

}  // namespace

void write_sgf(const Record& record, std::optional<std::uint32_t> only_line, const SgfStyle& style, ByteSink& out) {
    SgfWriter writer(record, style, out);
    if (only_line) {
        writer.write_line(*only_line);
    } else {
        writer.write_tree();
    }
}

void write_sgf_position(const Record& record, std::uint32_t line, const PositionAtMove& at, bool annotates,
                        const SgfStyle& style, ByteSink& out) {
    SgfWriter(record, style, out).write_position(line, at, annotates);
}

std::string problem_as_sgf(const Problem& problem, Region view, std::string_view source) {
    SgfNode root = root_properties(problem.position().size);
    root.push_back({"GN", {escape_sgf(source)}});
    root.push_back({"PL", {std::string(color_letter(problem.color()))}});
    root.push_back({"C", {fmt::format("{} to play.\n{}", color_name(problem.color()), problem.task())}});
    root.push_back({"VW", {sgf_rectangle(view.top_left, view.bottom_right)}});
    SgfProperty marked{"TR", {}};
    problem.marked().for_each([&](Point stone) { marked.values.push_back(sgf_point(stone)); });
    if (!marked.values.empty()) root.push_back(marked);
    const Move last = problem.scene.last_move();
    if (problem.kind == Problem::Kind::better_move && last.places_stone())
        root.push_back({"CR", {sgf_point(last.point)}});
    std::ranges::move(setup_properties(problem.position()), std::back_inserter(root));

    std::string text = "(;";
    for (const auto& [name, values] : root)
        text += fmt::format("{}{}[{}]", name.starts_with('A') ? "\n" : "", name, fmt::join(values, "]["));
    const auto add_line = [&](const std::vector<Point>& line, bool is_right) {
        text += "\n(";
        for (Color color = problem.color(); const Point& point : line) {
            text += fmt::format(";{}[{}]", color_letter(color), sgf_point(point));
            color = opponent(color);
            if (is_right && (&point == &line.front() || &point == &line.back())) text += "TE[1]";
            if (!is_right && &point == &line.front()) text += "BM[1]";
        }
        // WGo looks for TE on the last move, goproblems for the word RIGHT, and gobandroid for "Correct".
        text += fmt::format("C[{}{}])", is_right ? "Correct. RIGHT" : "Wrong.",
                            line.front() == problem.played ? "\nThis was played in the game." : "");
    };
    for (const std::vector<Point>& line : problem.right) add_line(line, true);
    for (const std::vector<Point>& line : problem.wrong) add_line(line, false);
    return text + ")\n";
}

}  // namespace sgftally
