#include "write/sgf_repairer.hpp"

#include "go/handicap.hpp"
#include "go/notation.hpp"
#include "read/markup.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

#include <fmt/ranges.h>

#include <unordered_map>
#include <unordered_set>

namespace sgftally {

namespace {

/// FF[4] allows a point only once in a list. A list that keeps to that stays as it is written.
void drop_repeated_points(std::vector<std::string>& values, Size size) {
    PointSet listed;
    std::vector<std::string> kept;
    for (std::string& value : values) {
        PointSet own;
        if (const std::optional<Region> region = parse_rectangle(value, size)) own.insert(*region);
        const PointSet added = own.without(listed);
        listed |= own;
        if (added == own) {
            kept.push_back(std::move(value));
        } else {
            added.for_each([&](Point point) { kept.push_back(sgf_point(point)); });
        }
    }
    values = std::move(kept);
}

void drop_repeated_labels(std::vector<std::string>& values) {
    std::unordered_set<std::string> points;
    std::erase_if(values,
                  [&](const std::string& value) { return !points.insert(value.substr(0, value.find(':'))).second; });
}

}  // namespace

SgfRepairer::SgfRepairer(const Record& record, bool from_server)
    : record_(record), from_server_(from_server), lacks_handicap_(implies_handicap(record, 2)) {
    info_.reset(record);
    for (const Property& property : record.properties) {
        const std::string_view name = record.name(property);
        if (name.size() != 2 || trim(record.value(property)).empty()) continue;
        is_ff4_ = is_ff4_ || (name == "FF" && parse_number(record.value(property)) >= 4);
        if (is_one_of(name, "EV DT KM") && std::ranges::count(standard_names_, name) == 0)
            standard_names_.push_back(name);
    }
}

SgfNode SgfRepairer::properties_of(std::uint32_t node) const {
    SgfNode properties;
    std::unordered_map<std::string_view, std::size_t> places;
    const Property* previous = nullptr;
    std::size_t place = 0;
    std::size_t old_labels = 0;
    for (const Property& property : record_.properties_of(node)) {
        const std::string_view name = name_of(property);
        if (name.empty() || property_kind(name).is(PropertyKind::modelled)) continue;
        // A name may be as long as its list, so it is hashed once for all its values.
        if (previous == nullptr || previous->name_begin != property.name_begin || name.size() <= 2) {
            place = places.try_emplace(name, properties.size()).first->second;
        }
        previous = &property;
        if (place == properties.size()) properties.push_back({name, {}});
        std::string& value = properties[place].values.emplace_back(repair_sgf_value(record_.value(property)));
        if (const auto point = record_.name(property) == "L" ? parse_rectangle(value, record_.size) : std::nullopt)
            value = sgf_point(point->top_left) + ':' + letter_of_old_label(old_labels++);
    }
    SgfNode kept;
    for (SgfProperty& property : properties) {
        if (repair(property)) kept.push_back(std::move(property));
    }
    info_.set_line(record_.line_of(node));
    if (record_.is_from_fox) translate_fox(node, kept);
    if (has_property(kept, "KM") && info_.rules().empty() && info_.is_komi_in_stones())
        kept.push_back({"RU", {"Chinese"}});  // KM is now in points, and no longer shows that
    return kept;
}

std::string_view SgfRepairer::name_of(const Property& property) const {
    const std::string_view standard = info_name(record_, property);
    if ((standard == "L" || standard == "M") && parse_rectangle(record_.value(property), record_.size))
        return standard == "L" ? "LB" : "MA";
    if (std::ranges::count(standard_names_, standard) == 0 || standard == record_.name(property)) return standard;
    return standard == "KM" ? "" : record_.name(property);  // in FF[4], KO takes no value
}

void SgfRepairer::translate_fox(std::uint32_t node, SgfNode& properties) const {
    for (auto& [name, values] : properties) {
        std::string& value = values.front();
        if (name == "KM" && to_number<double>(value) == 0) value = fmt::to_string(info_.komi().value_or(0));
        if (name == "HA" && parse_number(value) == 0) value = fmt::to_string(info_.handicap());
        if (name == "RE" && parse_result(info_.result()).margin != info_.outcome().margin)
            value = standard_result(info_.outcome());
    }
    // AP takes one value, and Fox gives its own name as the second.
    if (node == 0) property_or_new(properties, "AP")->values = {"foxwq"};
}

bool SgfRepairer::repair(SgfProperty& property) const {
    auto& [name, values] = property;
    const PropertyKind kind = property_kind(name);
    if (!kind.is(PropertyKind::standard)) return true;
    std::erase_if(values, [](const std::string& value) { return trim(value).empty(); });
    if (values.empty() && kind.is(PropertyKind::may_be_empty)) values.emplace_back();
    if (name == "VW" && !is_ff4_ && values.size() == 2) {
        // Before FF[4], its two points are the corners of the view.
        if (const auto view = parse_rectangle(values[0] + ':' + values[1], record_.size))
            values = {sgf_rectangle(view->top_left, view->bottom_right)};
    }
    if (values.size() > 1 && kind.is(PropertyKind::points)) drop_repeated_points(values, record_.size);
    if (name == "LB") drop_repeated_labels(values);
    if (values.empty() || kind.is(PropertyKind::list)) return !values.empty();
    if (name == "C") values.front() = fmt::format("{}", fmt::join(values, "\n"));
    values.resize(1);

    std::string& value = values.front();
    if (name == "KM") {
        const std::optional<Komi> komi = parse_komi(unescape_sgf(value), record_.is_from_fox);
        if (komi && to_number<double>(value) != komi->points) value = fmt::to_string(komi->points);
        return komi.has_value();
    }
    if (name == "RE" && from_server_) value = standard_result(parse_result(unescape_sgf(value)));
    // An HA that the reader passed over must not place stones when the output is read.
    if (name == "HA" && lacks_handicap_ && has_usual_handicap(record_.size, parse_handicap(unescape_sgf(value))))
        return false;
    return name == "RE" || !is_nonsense(name, unescape_sgf(value));
}

}  // namespace sgftally
