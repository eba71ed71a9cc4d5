#include "read/game_info.hpp"

#include "go/notation.hpp"
#include "read/amounts.hpp"
#include "read/rules.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <cmath>

namespace sgftally {
namespace {

// The usual komi of an even game.
constexpr double kJapaneseKomi = 6.5;
constexpr double kChineseKomi = 7.5;
constexpr double kIngKomi = 8;

std::optional<Rank> rank_at_first_number(std::string_view words) {
    const std::size_t begin = words.find_first_of("0123456789");
    const std::size_t end = std::min(words.find_first_not_of("0123456789.", begin), words.size());
    if (begin == std::string_view::npos) return std::nullopt;
    const std::string_view before = trim(words.substr(0, begin));
    const auto number =
        static_cast<int>(std::min(to_number<double>(words.substr(begin, end - begin)).value_or(0), 999.0));

    std::string_view rest = words.substr(end);
    if (is_one_of(rest.substr(0, 2), "st nd rd th")) rest.remove_prefix(2);
    rest.remove_prefix(std::min(rest.find_first_not_of(" -"), rest.size()));
    const std::string_view unit(rest.begin(), std::ranges::find_if_not(rest, is_letter));
    const auto starts_with_any = [&](std::string_view units) {
        return std::ranges::any_of(split(units, ' '), [&](std::string_view one) { return rest.starts_with(one); });
    };
    if (number >= 1 && number < 100 && (is_one_of(unit, "k kyu gup") || starts_with_any("级 級 급")))
        return Rank{1 - number};

    const auto says = [&](std::string_view word) { return contains(words, word); };
    const bool is_pro = is_one_of(unit, "p dp") || before == "p" ||
                        std::ranges::any_of(split("pro 职业 職業 专业 專業 プロ 프로", ' '), says);
    const bool is_dan = is_one_of(unit, "d dan p dp pro a ama") || starts_with_any("段 단");
    return is_dan && number >= 1 && number <= 10 ? std::optional(Rank{number, is_pro}) : std::nullopt;
}

}  // namespace

std::optional<int> parse_number(std::string_view text) {
    const std::string number = without_blanks(text);
    return to_number(std::string_view(number).substr(number.starts_with('+') && is_digit(number[1]) ? 1 : 0));
}

std::optional<Komi> parse_komi(std::string_view text, bool from_fox) {
    // Only a fraction needs its blank, as in 5 1/2.
    std::string words = with_arabic_numerals(to_lower(to_half_width(text)));
    if (!contains(words, "/")) words = without_blanks(words);
    if (const std::size_t point = words.find('.'); point == 0 || words.starts_with("-.")) words.insert(point, "0");

    // The Nihon Ki-in writes 黒6目半: Black gives six points and a half.
    std::string_view rest = words;
    take_word(rest, "黒 黑");
    take_word(rest, "贴 貼 コミ 덤");
    const bool is_negative = !take_word(rest, "+") && take_word(rest, "-");
    const std::optional<Amount> amount = take_amount(rest);
    take_word(rest, "points point pts 目 집 点 .");
    if (!amount || !trim(rest).empty()) return std::nullopt;

    const double value = is_negative ? 0 - amount->number : amount->number;
    const auto is_any = [&](std::initializer_list<double> list) { return std::ranges::count(list, value) > 0; };
    const bool is_in_hundredths = value >= 400 && value <= 950 && std::fmod(value, 50) == 0;
    if (is_in_hundredths || (from_fox && value == 50)) return Komi{.points = value / 100};
    if (is_any({275, 325, 350, 375})) return Komi{.points = value / 50, .is_in_stones = true};
    if (amount->is_in_stones || is_any({2.75, 3.75})) return Komi{.points = value * 2, .is_in_stones = true};
    return Komi{.points = value};
}

int parse_handicap(std::string_view text) {
    const int stones = parse_number(text).value_or(0);
    return stones >= 2 ? stones : 0;
}

bool is_nonsense(std::string_view name, std::string_view value) {
    if (name == "GM" || name == "HA") return parse_number(value).value_or(-1) < 0;
    if (name == "KM") return !parse_komi(value, false);
    if (name == "PL") return !is_one_of(to_upper(trim(value)), "B W");
    return name == "RE" && parse_winner(value).empty() && !is_one_of(trim(value), "? Void");
}

std::optional<Rank> parse_rank(std::string_view text) {
    constexpr std::size_t kLongest = 100;
    std::string written = to_lower(to_half_width(text.substr(0, kLongest)));
    // 十段 is a title, and 初段 the first dan.
    for (const auto& [word, meaning] : {std::pair("十段", " "), {"初", "1"}, {"초", "1"}, {"shodan", "1dan"}})
        boost::replace_all(written, word, meaning);
    // A number that starts a title, as in "25th Honinbo 9p", is passed over.
    const std::string words = with_arabic_numerals(written);
    for (std::size_t from = 0; from < words.size();
         from = words.find_first_not_of("0123456789.", words.find_first_of("0123456789", from))) {
        if (const std::optional<Rank> rank = rank_at_first_number(std::string_view(words).substr(from))) return rank;
    }
    return std::nullopt;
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
bool GameInfo::has_foxs_zero_handicap() { return record_->is_from_fox && entry("HA").text == "0"; }

std::optional<double> GameInfo::komi() {
    const std::optional<Komi>& written = written_komi();
    if (!written) return std::nullopt;
    const bool is_left_out = written->points == 0 && has_foxs_zero_handicap() && handicap() == 0;
    if (!is_left_out) return written->points;
    return named_rules().counting == Rules::chinese ? kChineseKomi : kJapaneseKomi;
}

int GameInfo::handicap() {
    return parsed<int>("HA", [&](std::string_view text) {
        if (has_foxs_zero_handicap()) return std::max(handicap_in_moves(*record_), handicap_on_board(*record_));
        return is_nonsense("HA", text) ? handicap_on_board(*record_) : parse_handicap(text);
    });
}

void NodeTexts::reset(const Record& record) {
    record_ = &record;
    texts_.clear();
}

std::optional<std::string_view> NodeTexts::property(std::string_view name, std::uint32_t node, char separator) {
    const auto [entry, is_new] = texts_.try_emplace({std::string(name), separator});
    std::vector<NodeText>& texts = entry->second;
    for (const Property& property : is_new ? record_->properties : std::span<const Property>()) {
        if (record_->name(property) != name) continue;
        if (texts.empty() || texts.back().node != property.node) texts.push_back({property.node, {}});
        std::string& text = texts.back().text;
        if (!text.empty() && property.value_size > 0) text += separator;
        text += property_text(name, record_->value(property));
    }
    const auto own = std::ranges::lower_bound(texts, node, {}, &NodeText::node);
    if (own == texts.end() || own->node != node) return std::nullopt;
    return own->text;
}

std::string letter_of_old_label(std::size_t index) {
    return index < kSgfLetters.size() ? std::string(1, kSgfLetters[index]) : std::to_string(index + 1);
}

std::vector<MarkedPoint> markup_of(const Record& record, std::uint32_t node) {
    constexpr std::array<std::string_view, 5> kNames{"LB", "TR", "SQ", "CR", "MA"};
    std::map<Point, MarkedPoint> marked;
    const auto at = [&](Point point) -> MarkedPoint& {
        return marked.try_emplace(point, MarkedPoint{point}).first->second;
    };
    std::size_t old_labels = 0;
    for (const Property& property : record.properties_of(node)) {
        const std::string_view value = record.value(property);
        if (const auto point = record.name(property) == "L" ? parse_rectangle(value, record.size) : std::nullopt)
            at(point->top_left).label = letter_of_old_label(old_labels++);
        const auto* const name = std::ranges::find(kNames, record.name(property) == "M" ? "MA" : record.name(property));
        if (name == kNames.end()) continue;
        const std::size_t colon = *name == "LB" ? value.find(':') : std::string_view::npos;
        const std::optional<Region> region = parse_rectangle(value.substr(0, colon), record.size);
        if (!region) continue;
        if (*name != "LB") {
            for_each_point(region->size(), [&](Point point) {
                at(region->top_left + point).markup = static_cast<Markup>(name - kNames.begin());
            });
        } else if (colon != std::string_view::npos) {
            at(region->top_left).label = trim(property_text("LB", value.substr(colon + 1)));
        }
    }
    std::vector<MarkedPoint> list;
    list.reserve(marked.size());
    for (auto& [point, marks] : marked) list.push_back(std::move(marks));
    return list;
}

}  // namespace sgftally
