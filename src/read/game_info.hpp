#pragma once

#include "go/record.hpp"
#include "read/info_values.hpp"

#include <optional>

namespace sgftally {

/// EV, DT or KM for the names that Sina, Cyberoro and the Nihon Ki-in use instead; else the property's own name.
std::string_view info_name(const Record& record, const Property& property);

/// The game information of one line at a time, since it may stand in any node. A value is decoded when it is asked
/// for, and once for all the lines that share it; what is returned is good until the line changes.
class GameInfo {
public:
    /// Turns to the main line of `record`, which must live as long as it is asked about.
    void reset(const Record& record);
    void set_line(std::uint32_t line) { line_ = line; }

    const std::string& player(Color color) { return text(color == Color::black ? "PB" : "PW"); }
    const std::string& rank(Color color) { return text(color == Color::black ? "BR" : "WR"); }
    const std::string& event() { return text("EV"); }
    const std::string& result() { return text("RE"); }
    const std::string& rules() { return text("RU"); }
    std::string_view winner();
    const Result& outcome();
    const std::optional<Rank>& strength(Color color);
    const Date& date();
    std::optional<double> komi();
    int handicap();

private:
    static constexpr std::array<std::string_view, 11> kNames{"PB", "PW", "BR", "WR", "EV", "RE",
                                                             "DT", "KM", "HA", "AP", "RU"};
    using Sources = std::array<const Property*, kNames.size()>;

    /// A value, and the property that it was made from.
    template <class Value>
    struct Cached {
        std::optional<const Property*> source;
        Value value{};
    };

    template <class Value, class Make>
    const Value& cached(Cached<Value>& cache, std::string_view name, const Make& make);

    static std::size_t slot_of(std::string_view name);
    const std::string& text(std::string_view name);
    const Property* source_of(std::string_view name);
    void index_next_line();

    const Record* record_ = nullptr;
    std::uint32_t line_ = 0;
    std::vector<Sources> sources_;  ///< by line
    std::array<Cached<std::string>, kNames.size()> texts_;
    Cached<std::string_view> winner_;
    Cached<Result> outcome_;
    PerColor<Cached<std::optional<Rank>>> strength_;
    Cached<Date> date_;
    std::array<Cached<std::optional<double>>, 2> komi_;  ///< elsewhere, and on the Fox server
    Cached<int> handicap_;
};

}  // namespace sgftally
