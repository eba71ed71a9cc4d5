#include "commands/selection.hpp"

#include "commands/find.hpp"
#include "grammar/syntax_error.hpp"
#include "read/syntax_cause.hpp"
#include "text/file_names.hpp"

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/nil_generator.hpp>

#include <cstring>

namespace sgftally {
namespace {

/// `a` from `games/a.sgf.gz`.
std::string_view stem_of(std::string_view file) {
    if (is_one_of(take_extension(file), "gz bz2 xz zst")) take_extension(file);
    return file.substr(file.rfind('/') + 1);
}

constexpr Column kStem = column("stem", needs::kNothing, "the input's name without folder or extension",
                                [](const GameRows& rows) { return stem_of(rows.game.file); });

/// Makes the name of one folder or file safe to use.
std::string safe_part(std::string_view part) {
    constexpr std::size_t kMostBytes = 200;  // of the usual 255, which leaves room for a number and an extension
    std::string name;
    part = trim(part);
    for_each_character(part, [&](Character /*character*/, std::string_view bytes) {
        if (static_cast<std::size_t>(bytes.end() - part.begin()) <= kMostBytes) name += bytes;
    });
    // A leading dot would hide it or lead upwards.
    if (name.empty()) return "_";
    if (name.front() == '.') name.front() = '_';
    return unreserved_on_windows(std::move(name));
}

/// The first value of a column as plain text; empty if it is null.
std::string plain_text(const Vector& values) {
    if (values.storage == Vector::Storage::words) return std::string(values.text(0));
    return std::isnan(values.number(0)) ? "" : fmt::format("{}", values.number(0));
}

/// What is left of `name` after `typed`, if it starts with that. A character of the name that could not be read matches
/// any one.
std::optional<std::string_view> after_start(std::string_view name, std::string_view typed) {
    while (!typed.empty()) {
        const std::string_view character = typed.substr(0, first_character(typed).size);
        if (!name.starts_with(character) && !name.starts_with(kReplacement)) return std::nullopt;
        name.remove_prefix(name.starts_with(character) ? character.size() : kReplacement.size());
        typed.remove_prefix(character.size());
    }
    return name;
}

bool is_name(std::string_view name, std::string_view typed) { return after_start(name, typed) == ""; }

bool is_in_name(std::string_view name, std::string_view typed) {
    if (!contains(name, kReplacement)) return contains(name, typed);
    for (; !name.empty(); name.remove_prefix(first_character(name).size)) {
        if (after_start(name, typed)) return true;
    }
    return false;
}

/// Runs `parse` on an option's value, and shows where it fails.
template <class Parse>
auto parsed(std::string_view option, std::string_view text, const Parse& parse) {
    const auto error_at = [&](std::string_view piece, const Sentence& cause) {
        const Excerpt excerpt = Locator(text, {}).excerpt_at(static_cast<std::size_t>(piece.data() - text.data()));
        return UsageError(say("with-caret", "--{}: {}\n{}", EnglishOnly{option}, cause, with_caret(excerpt)));
    };
    try {
        return parse(text);
    } catch (const grammar::SyntaxError& error) {
        throw error_at(error.piece(), cause_of(error));
    } catch (const ConditionError& error) {
        throw error_at(error.piece(), error.sentence());
    }
}

Sentence describe_missing(const Table& table, std::string_view name) {
    if (const Column* const family = table.family_of(name)) {
        const std::size_t colon = name.find(':') + 1;
        const bool takes_number = family->name.ends_with(":N");
        const Sentence argument =
            takes_number ? say("number-of-moves", "a number of moves") : say("property-name", "a property's name");
        return say("bad-column-argument", "{0} takes {1}, as in {0}{2}, not {3}", name.substr(0, colon), argument,
                   takes_number ? "50" : "PB", quote(name.substr(colon)));
    }
    if (&table == &commands::find::kTable && find_command("continuations")->table->find(name))
        return say("total-of-continuations",
                   "{} is a total of continuations; a condition chooses hits, by the columns of find", name);
    for (const Command& other : all_commands()) {
        const bool has_rows_of_games = other.table != nullptr && other.table->find("width");
        if (has_rows_of_games && other.table->find(name))
            return say("column-of-other-table", "{} is a column of {}, not of {}", name, other.name, table.name);
    }
    return say("no-column", "there is no column {}; did you mean {}?", quote(name), table.nearest_column(name));
}

}  // namespace

Selector::Selector(const Selection& selection, const ReplayOptions& replay)
    : selection_(selection), all_lines_(replay.scope.has_all_variations()), filter_(selection.conditions) {
    for (const Pattern& pattern : selection.patterns) searches_.emplace_back(pattern, replay);
}

bool Selector::keeps(CurrentGame& game) {
    if (selection_.is_empty()) return true;
    if (!game.has_line()) return false;
    filter_.begin_game();
    for (const Color color : kColors) matches_[color].clear();
    const std::uint32_t first = game.line();
    const std::size_t end = all_lines_ ? game.record.lines.size() : first + 1;
    bool passes = false;
    for (std::uint32_t line = first; line < end && !passes; ++line) {
        game.set_line(line);
        const std::optional<Color> side = side_of_player(game.info());
        game.player_color = side.value_or(Color::none);
        passes = side && !filter_.keep(GameRows{{1}, game}).empty();
    }
    game.set_line(first);
    return passes && std::ranges::none_of(searches_, [&](PatternSearch& search) { return search.find(game).empty(); });
}

const std::vector<Selector::Match>& Selector::matches_of(GameInfo& info, Color color) {
    const auto [known, is_new] = matches_[color].try_emplace(TextKey{info.player(color)});
    std::vector<Match>& matches = known->second;
    if (!is_new) return matches;
    const std::string name = fold_case(info.player(color));
    for (const std::string& typed : selection_.players) {
        if (is_name(trim(name), trim(typed))) {
            matches.push_back(Match::whole);
        } else if (!selection_.is_by_whole_name && is_in_name(name, typed)) {
            matches.push_back(Match::part);
        } else {
            matches.push_back(Match::none);
        }
    }
    return matches;
}

std::optional<Color> Selector::side_of_player(GameInfo& info) {
    const std::size_t players = selection_.players.size();
    if (players == 0) return Color::none;
    const std::vector<Match>& black = matches_of(info, Color::black);
    const std::vector<Match>& white = matches_of(info, Color::white);
    for (std::size_t i = 0; i < players; ++i) {
        if (black[i] == Match::none && white[i] == Match::none) return std::nullopt;
    }
    Match as_black = black.front();
    Match as_white = white.front();
    if (players == 2) {
        // Two players must have played each other.
        if (white.back() == Match::none) as_black = Match::none;
        if (black.back() == Match::none) as_white = Match::none;
    }
    if (as_black == Match::none && as_white == Match::none) return std::nullopt;
    return as_black >= as_white ? Color::black : Color::white;
}

std::vector<GameKey> Selector::keys_of(CurrentGame& game) {
    std::vector<GameKey> keys;
    for (const std::vector<ChosenColumn>& columns : selection_.unique_by) {
        fill_batch(columns, GameRows{{1}, game}, first_rows(1), batch_);
        std::string values;
        constexpr char kSeparator = '\xFF';  // no UTF-8 text has it
        for (const Vector& column : batch_.columns) values += plain_text(column) + kSeparator;
        const boost::uuids::uuid hash =
            boost::uuids::name_generator_sha1(boost::uuids::nil_uuid())(values.data(), values.size());
        std::memcpy(keys.emplace_back().data(), hash.begin(), sizeof(GameKey));
    }
    return keys;
}

NameTemplate::NameTemplate(std::string_view text) {
    using grammar::SyntaxError;
    for (const std::string_view part : split(text, '/')) {
        if (part.empty() || part == "..")
            throw SyntaxError(part, {}, "each part of a name must lead further into --output-dir");
    }
    for (;;) {
        const std::string_view plain = text.substr(0, text.find_first_of("{}"));
        texts_.emplace_back(plain);
        text.remove_prefix(plain.size());
        if (text.empty()) return;
        const std::size_t close = text.find('}');
        if (close == 0 || close == std::string_view::npos)
            throw SyntaxError(text.substr(0, 1), {}, "this brace has no partner");
        const std::string_view name = text.substr(1, close - 1);
        const std::optional<ChosenColumn> column =
            name == kStem.name ? ChosenColumn{&kStem, {}} : kSummaryTable.find(name);
        if (!column) throw SyntaxError(name, {}, describe_missing(kSummaryTable, name).text);
        columns_.push_back(*column);
        text.remove_prefix(close + 1);
    }
}

std::string NameTemplate::name_of(CurrentGame& game) const {
    Batch batch;
    fill_batch(columns_, GameRows{{1}, game}, first_rows(1), batch);
    std::string path = texts_.front();
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        std::string value = without_controls(plain_text(batch.columns[i]));
        if (columns_[i].column->is_from_record()) warn_if_garbled(game, value);
        std::ranges::replace_if(value, is_forbidden_on_windows, '_');
        path.append(value).append(texts_[i + 1]);
    }
    std::string safe;
    for (const std::string_view part : split(path, '/')) safe.append(safe.empty() ? "" : "/").append(safe_part(part));
    return safe;
}

std::vector<ChosenColumn> columns_named(std::string_view list, const Table& table, std::string_view option) {
    std::vector<ChosenColumn> chosen;
    const auto add = [&](std::string_view name) {
        if (name.empty())
            throw UsageError(say("empty-column-name", "--{} has an empty name; separate the names with commas",
                                 EnglishOnly{option}));
        const std::optional<ChosenColumn> column = table.find(name);
        if (!column)
            throw UsageError(say("in-columns", "--{}: {} ({} --columns help lists them all)", EnglishOnly{option},
                                 describe_missing(table, name), EnglishOnly{table.name}));
        // A second column of one name would break JSON and most loaders.
        if (std::ranges::count(chosen, name, &ChosenColumn::name) == 0) chosen.push_back(*column);
    };
    for (const std::string_view typed : split(list, ',')) {
        const std::string_view name = trim(typed);
        if (name != "all") {
            add(name);
            continue;
        }
        for (const Column* column : table.columns) {
            if (column->is_in_all) add(column->name);
        }
    }
    return chosen;
}

void prepare_selection(Request& request, const Table& table) {
    const Options& options = request.options;
    Selection& selection = request.selection;
    for (const std::string& text : options.conditions) {
        const auto compile = [&](std::string_view typed) { return compile_condition(typed, table, describe_missing); };
        for (const Condition& condition : parsed("where", text, compile)) {
            request.conditions.push_back(condition);
            request.needs |= needs_of(condition.columns);
            if ((needs_of(condition.columns) & needs::kEvaluation) != 0) request.relies_on_evaluations = true;
            if ((needs_of(condition.columns) & needs::kRow) == 0) selection.conditions.push_back(condition);
        }
    }
    // Those that need no replay are tried first.
    std::ranges::stable_sort(selection.conditions, {},
                             [](const Condition& one) { return needs_of(one.columns) & needs::kSummary; });
    for (const std::string& name : options.players) selection.players.push_back(fold_case(name));
    selection.is_by_whole_name = options.whole_name;
    if (!selection.players.empty()) request.needs |= needs::kGameInfo;
    for (const std::string& list : options.unique_by) {
        selection.unique_by.push_back(columns_named(list, kSummaryTable, "unique-by"));
        request.needs |= needs_of(selection.unique_by.back());
    }
    for (const std::string& path : options.patterns)
        selection.patterns.push_back(request.environment.load_pattern(path, options.read.judge_size));

    if (!options.name) return;
    if (!options.output_dir) throw UsageError("--name needs --output-dir");
    request.name = parsed("name", *options.name, [](std::string_view text) { return NameTemplate(text); });
    request.needs |= request.name->needs();
    request.split = Request::Split::by_game;
}

}  // namespace sgftally
