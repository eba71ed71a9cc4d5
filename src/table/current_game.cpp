#include "table/current_game.hpp"

#include "replay/summary.hpp"

#include <utility>

namespace sgftally {

namespace {

const Dictionary& names_of_points(Coords coords) {
    if (coords == Coords::judge) {
        static const Dictionary pairs =
            dictionary_of_points([](Point point) { return point_name(point, {}, Coords::judge); });
        return pairs;
    }
    // From the bottom row up, so that it serves boards of every height.
    static const Dictionary names = dictionary_of_points([](Point point) {
        return point_name(point == kPass ? kPass : Point::at(kMaxLines - 1 - point.row, point.col),
                          {kMaxLines, kMaxLines});
    });
    return names;
}

}  // namespace

Dictionary dictionary_of_points(std::string (*name)(Point)) {
    Dictionary names;
    for_each_point({kMaxLines, kMaxLines}, [&](Point point) { names.add(name(point)); });
    names.add(name(kPass));
    return names;
}

CurrentGame::CurrentGame(const ReplayOptions& options, Coords coords)
    : leading_line_(options.scope.leading_line()),
      coords_(coords),
      point_names_(&names_of_points(coords)),
      replayer_({{.variation = leading_line_}, options.kernel}) {}

void CurrentGame::begin() {
    replayed_lines.clear();
    has_warned_of_encoding = false;
    has_warned_of_damage = false;
    const int height = record.size.height;
    for (int row = 0; row < height; ++row)
        row_codes_[std::size_t(row)] =
            static_cast<std::int16_t>((coords_ == Coords::go ? height - 1 - row : row) * kMaxLines);
    row_codes_.back() = kMaxLines * kMaxLines;
    info_.reset(record);
    texts_.reset(record);
    evaluations_.reset(record, findings);
    may_need_evaluating_ = evaluate != nullptr;
    sequence_ = {};
    summary_.reset();
    last_census_.reset();
    signatures_.clear();
    set_line(has_line() ? static_cast<std::uint32_t>(leading_line_) : 0);
}

Evaluations& CurrentGame::evaluations() {
    if (std::exchange(may_need_evaluating_, false) && !evaluations_.has_lead()) evaluate(*this, evaluations_);
    return evaluations_;
}

const Sequence& CurrentGame::sequence() {
    if (sequence_.steps.empty()) {
        replayer_.replay(*this, {.on_line = [this](const Sequence& sequence) { sequence_ = sequence; }});
        warnings_ = findings.count(Severity::warning);
    }
    return sequence_;
}

const Summary& CurrentGame::summary() {
    if (!summary_) summary_ = summarise(sequence());
    return *summary_;
}

const Census& CurrentGame::last_census() {
    sequence();
    if (!last_census_) last_census_ = Board(replayer_.finish()).census();
    return *last_census_;
}

std::uint64_t CurrentGame::warnings() {
    sequence();
    return warnings_;
}

const std::string& CurrentGame::signature(std::uint64_t most_moves) {
    std::string& known = signatures_[most_moves];
    if (known.empty()) {
        const Sequence rows = sequence().cut_to({0, most_moves});
        known = sgftally::signature(replayer_.start(), rows.steps);
    }
    return known;
}

}  // namespace sgftally
