#include "engine/name_template.hpp"

#include "analysis/warnings.hpp"
#include "engine/selection.hpp"
#include "grammar/syntax_error.hpp"
#include "text/ascii.hpp"
#include "text/display.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

/// `a` from `games/a.sgf.gz`.
std::string_view stem_of(std::string_view file) {
    file.remove_prefix(file.rfind('/') + 1);
    const std::size_t dot = file.rfind('.');
    if (dot == 0 || dot == std::string_view::npos) return file;
    const bool is_compressed = is_one_of(to_lower(file.substr(dot + 1)), "gz bz2 xz zst");
    const std::size_t earlier = file.rfind('.', dot - 1);
    return file.substr(0, is_compressed && earlier > 0 ? std::min(earlier, dot) : dot);
}

constexpr Column kStem = column_of<GameRows>("stem", needs::kNothing, "the input's name without folder or extension",
                                             [](const GameRows& rows) { return stem_of(rows.facts.game().file); });

bool is_forbidden(char byte) { return contains(R"(<>:"/\|?*)", {&byte, 1}); }

/// One folder or file. Room is left for a number and an extension.
std::string safe_part(std::string_view part) {
    constexpr std::size_t kMostBytes = 200;
    std::string name;
    part = trim(part);
    for_each_character(part, [&](Character /*character*/, std::string_view bytes) {
        if (static_cast<std::size_t>(bytes.end() - part.begin()) <= kMostBytes) name += bytes;
    });
    // A leading dot would hide it or lead upwards, and Windows drops a dot or a blank at the end.
    if (name.empty()) return "_";
    if (name.front() == '.') name.front() = '_';
    if (name.back() == '.' || name.back() == ' ') name.back() = '_';
    const std::string device = to_lower(trim(name.substr(0, name.find('.'))));
    const bool is_port = device.size() == 4 && is_one_of(device.substr(0, 3), "com lpt") && is_digit(device[3]);
    return is_port || is_one_of(device, "con prn aux nul") ? '_' + name : name;
}

}  // namespace

NameTemplate::NameTemplate(std::string_view text) {
    using grammar::SyntaxError;
    for (const std::string_view part : split(text, '/')) {
        if (part.empty() || part == "..")
            throw SyntaxError(part, "each part of a name must lead further into --output-dir");
    }
    for (;;) {
        const std::string_view plain = text.substr(0, text.find_first_of("{}"));
        texts_.emplace_back(plain);
        text.remove_prefix(plain.size());
        if (text.empty()) return;
        const std::size_t close = text.find('}');
        if (close == 0 || close == std::string_view::npos)
            throw SyntaxError(text.substr(0, 1), "this brace has no partner");
        const std::string_view name = text.substr(1, close - 1);
        const std::optional<ChosenColumn> column =
            name == kStem.name ? ChosenColumn{&kStem, {}} : summary_table().find(name);
        if (!column) throw SyntaxError(name, summary_table().describe_missing(name));
        columns_.push_back(*column);
        text.remove_prefix(close + 1);
    }
}

std::string NameTemplate::name_of(Facts& facts) const {
    Batch batch;
    fill_batch(columns_, GameRows{{1}, facts}, all_picks(1), batch);
    std::string path = texts_.front();
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        std::string value = without_controls(plain_text(batch.columns[i]));
        if (columns_[i].column->is_from_record()) warn_if_garbled(facts.game(), value);
        std::ranges::replace_if(value, is_forbidden, '_');
        path.append(value).append(texts_[i + 1]);
    }
    std::string safe;
    for (const std::string_view part : split(path, '/')) safe.append(safe.empty() ? "" : "/").append(safe_part(part));
    return safe;
}

}  // namespace sgftally
