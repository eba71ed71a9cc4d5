// A problem as SGF.
#include "write/sgf_node.hpp"
#include "write/sgf_writer.hpp"

namespace sgftally {

std::string problem_as_sgf(const Problem& problem, Region view, std::string_view source) {
    SgfNode root = root_properties(problem.position.size);
    root.push_back({"GN", {escape_sgf(source)}});
    root.push_back({"PL", {std::string(color_letter(problem.color()))}});
    root.push_back({"C", {fmt::format("{} to play.\n{}", color_name(problem.color()), problem.task())}});
    root.push_back({"VW", {sgf_rectangle(view.top_left, view.bottom_right)}});
    std::vector<std::string>& marked = root.emplace_back(SgfProperty{"TR", {}}).values;
    problem.marked().for_each([&](Point stone) { marked.push_back(sgf_point(stone)); });
    std::ranges::move(setup_properties(problem.position), std::back_inserter(root));

    std::string text = "(;";
    for (const auto& [name, values] : root)
        text += fmt::format("{}{}[{}]", name.starts_with('A') ? "\n" : "", name, fmt::join(values, "]["));
    const auto add_line = [&](const std::vector<Point>& line, bool is_right) {
        text += "\n(";
        for (Color color = problem.color(); const Point& point : line) {
            text += fmt::format(";{}[{}]", color_letter(std::exchange(color, opponent(color))), sgf_point(point));
            if (&point == line.data()) text += is_right ? "TE[1]" : "BM[1]";
        }
        text += is_right ? "C[Correct.])" : "C[Wrong.])";
    };
    for (const std::vector<Point>& line : problem.right) add_line(line, true);
    for (const std::vector<Point>& line : problem.wrong) add_line(line, false);
    return text + ")\n";
}

}  // namespace sgftally
