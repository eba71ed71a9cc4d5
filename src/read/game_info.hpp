// What a record says besides its stones: the game information, each node's texts, and the marks on the board.
// Komi, dates, results and ranks are read as servers and languages spell them. All text here is UTF-8.
#pragma once

#include "go/record.hpp"
#include "read/rules.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace sgftally {

/// SGF's Number, which may have a plus. Blanks are passed over.
std::optional<int> parse_number(std::string_view text);

struct Komi {
    double points = 0;
    bool is_in_stones = false;  ///< the record gives it in stones, as only area scoring does
};

std::optional<Komi> parse_komi(std::string_view text, bool from_fox);

/// A number from 2 up, else 0.
int parse_handicap(std::string_view text);

struct Date {
    std::optional<int> year;
    std::string day;  ///< `YYYY-MM-DD`; empty if the date is partial or ambiguous
};

Date parse_date(std::string_view text);

/// "B", "W", "draw", or nothing.
std::string_view parse_winner(std::string_view result);

struct Result {
    std::string_view winner{};       ///< as `parse_winner` gives it
    std::string_view ending{};       ///< "points", "resign", "time", "forfeit", or nothing
    std::optional<double> margin{};  ///< in points
};

Result parse_result(std::string_view text);

/// Fox has codes in the place of some margins, and cuts others short.
Result parse_fox_result(std::string_view text, bool is_chinese);

/// Spells a result as FF[4] does: "B+R", "W+2.5", "0" or "?".
std::string standard_result(const Result& result);

struct Rank {
    int dan = 0;  ///< 1 kyu is 0, and 12 kyu is -11
    bool is_pro = false;
};

std::optional<Rank> parse_rank(std::string_view text);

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

    /// One property's text, and whatever has been made of it.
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
        return value ? *value : value.emplace(parse(own.text));
    }

    const std::optional<Komi>& written_komi();
    bool has_foxs_zero_handicap();
    static std::size_t slot_of(std::string_view name);
    Entry& entry(std::string_view name);
    const Property* source_of(std::string_view name);
    void index_next_line();

    const Record* record_ = nullptr;
    std::uint32_t line_ = 0;
    std::vector<Sources> sources_;  ///< by line
    std::map<const Property*, Entry> entries_;
};

/// What a record's nodes say. A node may hold half a million properties and serve as many rows, so each name is looked
/// for, and its values decoded, once a game.
class NodeTexts {
public:
    /// Forgets the last record. `record` must live as long as it is asked about.
    void reset(const Record& record);

    /// Several values are joined by `separator`. Nothing if the node does not have the property. The text is good until
    /// the next `reset`.
    std::optional<std::string_view> property(std::string_view name, std::uint32_t node, char separator = ' ');

private:
    struct NodeText {
        std::uint32_t node;
        std::string text;
    };

    const Record* record_ = nullptr;
    std::map<std::pair<std::string, char>, std::vector<NodeText>> texts_;  ///< by name and separator
};

/// TR, SQ, CR, and MA or the older M.
enum class Markup : std::uint8_t { none, triangle, square, circle, cross };

struct MarkedPoint {
    Point point;
    Markup markup = Markup::none;
    std::string label{};  ///< from LB: one line of UTF-8, as the record has it
};

/// FF[3] and its forerunners list points under L, to be lettered in turn. This is the label of the one at `index`.
std::string letter_of_old_label(std::size_t index);

/// Those of one node, each point once, in reading order. What is no point of the board is left out.
std::vector<MarkedPoint> markup_of(const Record& record, std::uint32_t node);

}  // namespace sgftally
