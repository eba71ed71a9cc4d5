#include "engine/selection.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/nil_generator.hpp>

#include <cstring>

namespace sgftally {
namespace {

std::vector<Condition> cheapest_first(std::vector<Condition> conditions) {
    std::ranges::stable_sort(conditions, {},
                             [](const Condition& one) { return needs_of(one.columns) & needs::kSummary; });
    return conditions;
}

}  // namespace

unsigned Selection::needs() const {
    unsigned all = needs_of(conditions) | (players.empty() ? needs::kNothing : needs::kGameInfo);
    for (const std::vector<ChosenColumn>& columns : unique_by) all |= needs_of(columns);
    return all;
}

Selector::Selector(const Selection& selection, const ReplayOptions& replay)
    : selection_(selection),
      all_lines_(replay.scope.has_all_variations()),
      filter_(cheapest_first(selection.conditions)) {
    for (const Pattern& pattern : selection.patterns) searches_.emplace_back(pattern, replay);
}

bool Selector::keeps(Facts& facts) {
    if (selection_.is_empty()) return true;
    if (!facts.has_line()) return false;
    filter_.begin_game();
    named_.clear();
    const std::uint32_t first = facts.line();
    const std::size_t end = all_lines_ ? facts.record().lines.size() : first + 1;
    bool passes = false;
    for (std::uint32_t line = first; line < end && !passes; ++line) {
        facts.set_line(line);
        passes = has_players(facts.info()) && !filter_.keep(GameRows{{1}, facts}).empty();
    }
    facts.set_line(first);
    return passes &&
           std::ranges::none_of(searches_, [&](PatternSearch& search) { return search.find(facts.game()).empty(); });
}

bool Selector::has_players(GameInfo& info) {
    const std::vector<std::string>& wanted = selection_.players;
    if (wanted.empty()) return true;
    const auto matches_of = [&](Color color) -> const std::vector<bool>& {
        const auto [known, is_new] = named_.try_emplace(info.player(color).data());
        if (is_new) {
            const std::string name = fold_case(info.player(color));
            for (const std::string& part : wanted) known->second.push_back(contains(name, part));
        }
        return known->second;
    };
    const std::vector<bool>& black = matches_of(Color::black);
    const std::vector<bool>& white = matches_of(Color::white);
    if (wanted.size() == 2) return (black[0] && white[1]) || (black[1] && white[0]);
    return std::ranges::equal(black, white, std::logical_or{});
}

std::vector<GameKey> Selector::keys_of(Facts& facts) {
    std::vector<GameKey> keys;
    for (const std::vector<ChosenColumn>& columns : selection_.unique_by) {
        fill_batch(columns, GameRows{{1}, facts}, all_picks(1), batch_);
        std::string values;
        for (const Vector& column : batch_.columns) values.append(plain_text(column)).push_back('\xFF');  // in no UTF-8
        const boost::uuids::uuid hash =
            boost::uuids::name_generator_sha1(boost::uuids::nil_uuid())(values.data(), values.size());
        std::memcpy(keys.emplace_back().data(), hash.begin(), sizeof(GameKey));
    }
    return keys;
}

std::string plain_text(const Vector& values) {
    if (values.storage == Vector::Storage::words) return std::string(values.text(0));
    return std::isnan(values.number(0)) ? "" : fmt::format("{}", values.number(0));
}

}  // namespace sgftally
