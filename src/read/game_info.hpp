#pragma once

#include "go/record.hpp"
#include "read/info_values.hpp"

namespace sgftally {

/// Whether `GameInfo` is made from this property.
bool is_game_info(std::string_view name);

/// EV, DT or KM for the names that Sina, Cyberoro and the Nihon Ki-in use instead; else the property's own name.
std::string_view info_name(const Record& record, const Property& property);

struct GameInfo {
    PerColor<std::string> player;
    PerColor<std::string> rank;
    std::string event;
    std::string result;
    std::string_view winner;
    Date date;
    std::optional<double> komi;
    int handicap = 0;
};

/// Game information may stand in any node of a line, so each line has its own. All lines together take linear time.
class GameInfoIndex {
public:
    /// Forgets the last record. `record` must live as long as it is asked about.
    void reset(const Record& record);

    /// Good until the next call.
    const GameInfo& of_line(std::uint32_t line);

private:
    static constexpr std::size_t kNames = 10;
    using Sources = std::array<const Property*, kNames>;

    void index_next_line();

    const Record* record_ = nullptr;
    std::vector<Sources> sources_;
    std::optional<Sources> decoded_from_;
    GameInfo decoded_;
};

}  // namespace sgftally
