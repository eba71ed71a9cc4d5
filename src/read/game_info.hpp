// The game information: players, event, date, result, rules, komi and handicap. All text here is UTF-8.
#pragma once

#include "go/record.hpp"
#include "read/dates.hpp"
#include "read/komi.hpp"
#include "read/ranks.hpp"
#include "read/results.hpp"
#include "read/rules.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace sgftally {

/// Whether the value of GM, KM, HA, PL or RE is of no use. False for other properties.
bool is_nonsense(std::string_view name, std::string_view value);

/// EV, DT or KM for the names that Sina, Cyberoro and the Nihon Ki-in use instead; else the property's own name.
std::string_view info_name(const Record& record, const Property& property);

/// The game information of one line at a time, since it may stand in any node. A value is decoded when it is asked
/// for, and once for all the lines that share it. What is returned is good until the next `reset`.
class GameInfo {
public:
    /// Turns to the main line of `record`, which must live as long as it is asked about.
    void reset(const Record& record);
    void set_line(std::uint32_t line) { line_ = line; }

    std::string_view player(Color color) { return entry(color == Color::black ? "PB" : "PW").text; }
    std::string_view rank(Color color) { return entry(color == Color::black ? "BR" : "WR").text; }
    std::string_view event() { return entry("EV").text; }
    std::string_view result() { return entry("RE").text; }
    std::string_view rules() { return entry("RU").text; }
    std::string_view winner() { return parsed<std::string_view>("RE", parse_winner); }
    const Result& outcome();
    const NamedRules& named_rules();
    /// Those that RU names; or else area scoring if the komi is typical of it, and territory scoring if not.
    Rules counting_rules();
    const std::optional<Rank>& strength(Color color) {
        return parsed<std::optional<Rank>>(color == Color::black ? "BR" : "WR", parse_rank);
    }
    const Date& date() { return parsed<Date>("DT", parse_date); }
    std::optional<double> komi();
    bool is_komi_in_stones() { return written_komi().value_or(Komi{}).is_in_stones; }
    bool has_unreadable_komi() { return !komi() && !entry("KM").text.empty(); }
    int handicap();

private:
    static constexpr std::array<std::string_view, 10> kNames{"PB", "PW", "BR", "WR", "EV",
                                                             "RE", "DT", "KM", "HA", "RU"};
    using Sources = std::array<const Property*, kNames.size()>;

    /// One property's text, and what has been parsed from it: a slot for each type, which is empty until it is asked
    /// for.
    struct Entry {
        std::string text;
        std::tuple<std::optional<std::string_view>, std::optional<Result>, std::optional<std::optional<Rank>>,
                   std::optional<Date>, std::optional<int>, std::optional<std::optional<Komi>>,
                   std::optional<NamedRules>>
            parsed{};
    };

    template <class Value, class Parse>
    const Value& parsed(std::string_view name, const Parse& parse) {
        Entry& own = entry(name);
        auto& value = std::get<std::optional<Value>>(own.parsed);
        if (!value) value.emplace(parse(own.text));
        return *value;
    }

    const std::optional<Komi>& written_komi();
    bool has_fox_zero_handicap();
    static std::size_t slot_of(std::string_view name);
    Entry& entry(std::string_view name);
    const Property* source_of(std::string_view name);
    void index_next_line();

    const Record* record_ = nullptr;
    std::uint32_t line_ = 0;
    std::vector<Sources> sources_;  ///< by line
    std::map<const Property*, Entry> entries_;
};

}  // namespace sgftally
