#include "read/terms.hpp"

#include "read/sgf_values.hpp"

namespace sgftally {
namespace {

PerColor<PointSet> territories_in(const Record& record, std::uint32_t node) {
    PerColor<PointSet> marks;
    for (const Property& property : record.properties_of(node)) {
        const std::string_view name = record.name(property);
        if (name != "TB" && name != "TW") continue;
        if (const std::optional<Region> region = parse_rectangle(record.value(property), record.size))
            marks[name == "TB" ? Color::black : Color::white].insert(*region);
    }
    return marks;
}

/// Whether the last two moves up to this node are passes.
bool ends_with_two_passes(const Record& record, std::uint32_t last) {
    int passes = 0;
    for (std::optional node = last; node && passes < 2; node = record.parent_of(*node)) {
        const Move move = record.nodes[*node].move;
        if (move.places_stone()) return false;
        if (move.exists()) ++passes;
    }
    return passes == 2;
}

/// The last marks in the row's node and in those without a move that follow it. Row 0 has all before the first move.
PerColor<PointSet> marks_at(const Record& record, std::uint32_t line, const Step& row) {
    PerColor<PointSet> marks;
    const std::uint32_t first = row.move.exists() ? row.node : 0;
    for (const auto [begin, end] : record.path_of(line)) {
        for (std::uint32_t node = std::max(begin, first); node < end; ++node) {
            const bool is_own_move = row.move.exists() && node == row.node;
            if (record.nodes[node].move.exists() && !is_own_move) return marks;
            if (const auto found = territories_in(record, node); found != PerColor<PointSet>{}) marks = found;
        }
    }
    return marks;
}

}  // namespace

Terms terms_of(const Record& record, GameInfo& info, std::uint32_t line, const Step& row) {
    return {.rules = info.counting_rules(),
            .komi = info.komi().value_or(0),
            .handicap = info.handicap(),
            .marks = marks_at(record, line, row),
            .is_over = row.move.exists() && ends_with_two_passes(record, row.node)};
}

void warn_if_komi_is_unreadable(GameInfo& info, Findings& findings) {
    if (info.has_unreadable_komi())
        findings.add(code::kBadKomi, {},
                     [] { return say("bad-komi", "KM is no number, so no komi is counted; --komi gives one"); });
}

void warn_if_rules_are_unknown(GameInfo& info, Findings& findings) {
    if (info.named_rules().is_understood) return;
    findings.add(code::kUnknownRules, {}, [&] {
        const Sentence counting =
            info.counting_rules() == Rules::japanese ? say("by-territory", "territory") : say("by-area", "area");
        return say("unknown-rules",
                   "RU is {}, which is not understood, so the count is by plain {}; --rules chooses others",
                   quote(info.rules()), counting);
    });
}

}  // namespace sgftally
