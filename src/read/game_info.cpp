#include "read/game_info.hpp"

#include "text/ascii.hpp"
#include "text/sgf_text.hpp"

namespace sgftally {
namespace {

constexpr std::array<std::string_view, 10> kInfoNames{"PB", "PW", "BR", "WR", "EV", "RE", "DT", "KM", "HA", "AP"};

std::size_t slot_of(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(kInfoNames, name) - kInfoNames.begin());
}

}  // namespace

bool is_game_info(std::string_view name) {
    return slot_of(name) < kInfoNames.size() || name == "TE" || name == "RD" || name == "KO";
}

std::string_view info_name(const Record& record, const Property& property) {
    const std::string_view name = record.name(property);
    if (name.size() != 2 || trim(record.value(property)).empty()) return name;
    if (name == "RD") return "DT";
    // On a move after the root, TE and KO are FF[4]'s tesuji and ko.
    if (property.node > 0 && record.nodes[property.node].move.exists()) return name;
    if (name == "TE" && !is_one_of(record.value(property), "1 2")) return "EV";
    return name == "KO" ? "KM" : name;
}

void GameInfoIndex::reset(const Record& record) {
    record_ = &record;
    sources_.clear();
    decoded_from_.reset();
}

void GameInfoIndex::index_next_line() {
    const Line& line = record_->lines[sources_.size()];
    Sources found = sources_.empty() ? Sources{} : sources_[line.parent];
    for (const Property*& property : found) {
        if (property != nullptr && property->node > line.fork) property = nullptr;
    }
    for (const Property& property : record_->properties_of(line)) {
        const std::string_view name = info_name(*record_, property);
        const std::string_view value = record_->value(property);
        const std::size_t slot = slot_of(name);
        if (slot == kNames || trim(value).empty() || (name == "AP" && !is_fox(value))) continue;
        // The standard name wins over a server's own.
        const bool is_standard = record_->name(property) == name;
        if (found[slot] == nullptr || (is_standard && record_->name(*found[slot]) != name)) found[slot] = &property;
    }
    sources_.push_back(found);
}

const GameInfo& GameInfoIndex::of_line(std::uint32_t line) {
    while (sources_.size() <= line) index_next_line();
    const Sources& sources = sources_[line];
    if (decoded_from_ == sources) return decoded_;

    const auto text = [&](std::string_view name) {
        const Property* const property = sources[slot_of(name)];
        return property == nullptr ? std::string() : std::string(trim(unescape_sgf(record_->value(*property))));
    };
    decoded_ = {.player = {{text("PB"), text("PW")}},
                .rank = {{text("BR"), text("WR")}},
                .event = text("EV"),
                .result = text("RE"),
                .winner = parse_winner(text("RE")),
                .date = parse_date(text("DT")),
                .komi = parse_komi(text("KM"), is_fox(text("AP"))),
                .handicap = parse_handicap(text("HA"))};
    decoded_from_ = sources;
    return decoded_;
}

}  // namespace sgftally
