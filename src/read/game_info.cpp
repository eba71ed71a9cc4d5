#include "read/game_info.hpp"

#include "go/notation.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <cmath>

namespace sgftally {
namespace {

/// Takes off the first of the suffixes that the text has, and returns whether it had one.
bool remove_suffix(std::string& text, std::initializer_list<std::string_view> suffixes) {
    const auto* const found =
        std::ranges::find_if(suffixes, [&](std::string_view suffix) { return text.ends_with(suffix); });
    if (found != suffixes.end()) text.resize(text.size() - found->size());
    return found != suffixes.end();
}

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

bool is_fox(std::string_view application) { return application.starts_with("foxwq"); }

std::optional<int> parse_number(std::string_view text) {
    const std::string number = without_blanks(text);
    return to_number(std::string_view(number).substr(number.starts_with('+') && is_digit(number[1]) ? 1 : 0));
}

std::optional<double> parse_komi(std::string_view text, bool from_fox) {
    std::string number = to_lower(without_blanks(to_half_width(text)));
    // The Nihon Ki-in writes 黒6目半: Black gives six points and a half.
    for (const std::string_view giver : {"黒", "黑贴", "黑", "贴", "コミ", "덤", "+"}) {
        if (number.starts_with(giver)) number.erase(0, giver.size());
    }
    const bool half = remove_suffix(number, {"半", "반", "½"});
    const bool in_stones = remove_suffix(number, {"子"});
    remove_suffix(number, {"目", "집", "点", "points", "point", "pts"});
    std::ranges::replace(number, ',', '.');
    const auto plain = [](char byte) { return is_digit(byte) || byte == '.' || byte == '-'; };
    const std::optional<double> written = to_number<double>(number);
    if (!written || !std::ranges::all_of(number, plain) || std::abs(*written) >= 1e6) return std::nullopt;

    const double value = *written + (half ? std::copysign(0.5, *written) : 0.0);  // adding also turns -0 into 0
    const auto is_any = [&](std::initializer_list<double> list) { return std::ranges::count(list, value) > 0; };
    if ((value >= 400 && value <= 950 && std::fmod(value, 50) == 0) || (from_fox && value == 50)) return value / 100;
    if (is_any({275, 325, 350, 375})) return value / 50;
    return in_stones || is_any({2.75, 3.75}) ? value * 2 : value;
}

int parse_handicap(std::string_view text) {
    const int stones = parse_number(text).value_or(0);
    return stones >= 2 ? stones : 0;
}

std::string with_arabic_numerals(std::string_view text) {
    constexpr std::u32string_view kDigits = U"〇一二三四五六七八九十";
    std::string result;
    int number = 0;
    const auto end_number = [&] { result += number > 0 ? fmt::to_string(std::exchange(number, 0)) : ""; };
    for_each_character(text, [&](Character character, std::string_view bytes) {
        const std::size_t digit = kDigits.find(character.code);
        if (digit == std::u32string_view::npos || number >= 100) {
            end_number();
            result += bytes;
        } else {
            number = digit == 10 ? std::max(number, 1) * 10 : number + static_cast<int>(digit);
        }
    });
    end_number();
    constexpr std::string_view kParts = "分之";
    if (const std::size_t at = result.find(kParts);
        at > 0 && at < result.size() - kParts.size() && at < result.size()) {
        const std::string fraction{result[at + kParts.size()], '/', result[at - 1]};
        if (is_digit(fraction.front()) && is_digit(fraction.back()))
            result.replace(at - 1, kParts.size() + 2, fraction);
    }
    return result;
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
        if (slot == kNames.size() || trim(value).empty() || (name == "AP" && !is_fox(value))) continue;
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

std::optional<double> GameInfo::komi() {
    const auto [elsewhere, on_fox] = parsed<std::array<std::optional<double>, 2>>(
        "KM", [](std::string_view text) { return std::array{parse_komi(text, false), parse_komi(text, true)}; });
    return source_of("AP") != nullptr ? on_fox : elsewhere;
}

int GameInfo::handicap() {
    return parsed<int>("HA", [&](std::string_view text) {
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
