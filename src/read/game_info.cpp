#include "read/game_info.hpp"

#include "go/handicap.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

// The usual komi of an even game.
constexpr double kJapaneseKomi = 6.5;
constexpr double kChineseKomi = 7.5;
constexpr double kIngKomi = 8;

}  // namespace

bool is_nonsense(std::string_view name, std::string_view value) {
    if (name == "GM" || name == "HA") return parse_number(value).value_or(-1) < 0;
    if (name == "KM") return !parse_komi(value, false);
    if (name == "PL") return !is_one_of(to_upper(trim(value)), "B W");
    return name == "RE" && parse_winner(value).empty() && !is_one_of(trim(value), "? Void");
}

std::string_view info_name(const Record& record, const Property& property) {
    const std::string_view name = record.name(property);
    const int code = name_code(name);
    const bool is_servers_own = code == name_code("RD") || code == name_code("TE") || code == name_code("KO");
    if (!is_servers_own || trim(record.value(property)).empty()) return name;
    if (name == "RD") return "DT";
    // On a move after the root, TE and KO are FF[4]'s tesuji and ko.
    if (property.node > 0 && record.nodes[property.node].move.exists()) return name;
    if (name == "KO") return "KM";
    return is_one_of(record.value(property), "1 2") ? name : "EV";
}

void GameInfo::reset(const Record& record) {
    record_ = &record;
    line_ = 0;
    sources_.clear();
    entries_.clear();
}

std::size_t GameInfo::slot_of(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(kNames, name_code(name), name_code) - kNames.begin());
}

void GameInfo::index_next_line() {
    const Line& line = record_->lines[sources_.size()];
    Sources found = sources_.empty() ? Sources{} : sources_[line.parent];
    for (const Property*& property : found) {
        if (property != nullptr && property->node > line.fork) property = nullptr;
    }
    for (const Property& property : of_nodes(record_->properties, line.begin, line.end)) {
        const std::string_view name = info_name(*record_, property);
        const std::string_view value = record_->value(property);
        const std::size_t slot = slot_of(name);
        if (slot == kNames.size() || trim(value).empty()) continue;
        // The standard name wins over a server's own.
        if (found[slot] == nullptr || (record_->name(property) == name && record_->name(*found[slot]) != name))
            found[slot] = &property;
    }
    sources_.push_back(found);
}

const Property* GameInfo::source_of(std::string_view name) {
    while (sources_.size() <= line_) index_next_line();
    return sources_[line_][slot_of(name)];
}

GameInfo::Entry& GameInfo::entry(std::string_view name) {
    const Property* const source = source_of(name);
    const auto [known, is_new] = entries_.try_emplace(source);
    if (is_new && source != nullptr) known->second.text = trim(property_text(name, record_->value(*source)));
    return known->second;
}

const Result& GameInfo::outcome() {
    return parsed<Result>("RE", [&](std::string_view text) {
        return record_->is_from_fox ? parse_fox_result(text, named_rules().counting == Rules::chinese)
                                    : parse_result(text);
    });
}

const NamedRules& GameInfo::named_rules() { return parsed<NamedRules>("RU", parse_rules); }

Rules GameInfo::counting_rules() {
    if (const std::optional<Rules> named = named_rules().counting) return *named;
    const std::optional<Komi>& written = written_komi();
    if (!written) return Rules::japanese;
    if (written->is_in_stones || written->points == kChineseKomi) return Rules::chinese;
    return written->points == kIngKomi ? Rules::plain_area : Rules::japanese;
}

const std::optional<Komi>& GameInfo::written_komi() {
    return parsed<std::optional<Komi>>("KM",
                                       [&](std::string_view text) { return parse_komi(text, record_->is_from_fox); });
}

/// Fox writes HA[0] for an even game and for a handicap that it gives as moves, and HA[1] for a game without komi.
bool GameInfo::has_fox_zero_handicap() { return record_->is_from_fox && entry("HA").text == "0"; }

std::optional<double> GameInfo::komi() {
    const std::optional<Komi>& written = written_komi();
    if (!written) return std::nullopt;
    const bool is_left_out = written->points == 0 && has_fox_zero_handicap() && handicap() == 0;
    if (!is_left_out) return written->points;
    return named_rules().counting == Rules::chinese ? kChineseKomi : kJapaneseKomi;
}

int GameInfo::handicap() {
    return parsed<int>("HA", [&](std::string_view text) {
        if (has_fox_zero_handicap()) return std::max(handicap_in_moves(*record_), handicap_on_board(*record_));
        return is_nonsense("HA", text) ? handicap_on_board(*record_) : parse_handicap(text);
    });
}

}  // namespace sgftally
