#include "commands/options.hpp"

#include "read/sgf_values.hpp"

namespace sgftally {
namespace {

/// Far past any game, and clear of the values that stand for `last` and `all`.
constexpr std::uint64_t kMostNumber = std::uint64_t{1} << 62U;

std::optional<std::uint64_t> number_from(std::uint64_t least, std::string_view text) {
    const std::optional<std::uint64_t> number = to_number<std::uint64_t>(text);
    return number >= least && number <= kMostNumber ? number : std::nullopt;
}

std::optional<MoveRange> parse_moves(std::string_view text) {
    if (text == "all") return MoveRange{};
    if (text == "last") return MoveRange::last_move();
    const std::size_t dash = text.find('-');
    const std::optional<std::uint64_t> first = number_from(0, text.substr(0, dash));
    if (!first) return std::nullopt;
    if (text.ends_with('-') && dash + 1 == text.size()) return MoveRange{*first};
    const std::optional<std::uint64_t> last = number_from(*first, text.substr(dash + 1));
    return last ? std::optional(MoveRange{*first, *last}) : std::nullopt;
}

/// Returns whether there is a value.
template <class Field, class Value>
bool store_if(Field& field, const std::optional<Value>& value) {
    if (value) field = *value;  // NOLINT(bugprone-optional-value-conversion): not every field is optional
    return value.has_value();
}

/// Stores a flag, a number from 0, a text, or one more text, by the type of the field.
template <auto Member>
bool store(Options& options, const std::string& value) {
    auto& field = options.*Member;
    using Field = std::remove_reference_t<decltype(field)>;
    if constexpr (std::same_as<Field, bool>) {
        return field = true;
    } else if constexpr (std::same_as<Field, std::optional<std::uint64_t>>) {
        return store_if(field, number_from(0, value));
    } else if constexpr (std::same_as<Field, std::vector<std::string>>) {
        return !field.emplace_back(value).empty();
    } else {
        return (field = value) != "";
    }
}

bool store_jobs(Options& options, const std::string& value) {
    constexpr std::uint64_t kMostThreads = 256;
    const std::uint64_t jobs = std::min(number_from(1, value).value_or(0), kMostThreads);
    return (options.jobs = static_cast<unsigned>(jobs)) > 0U;
}

bool store_moves(Options& options, const std::string& value) { return store_if(options.moves, parse_moves(value)); }

/// Adds the points of a list with commas. Returns false if one is none.
bool store_points(std::vector<TypedPoint>& points, std::string_view list) {
    return std::ranges::all_of(split(list, ','), [&](std::string_view name) {
        const std::optional<TypedPoint> point = TypedPoint::parse(trim(name));
        if (point) points.push_back(*point);
        return point.has_value();
    });
}

bool store_dead(Options& options, const std::string& value) {
    Counting& counting = options.counting;
    if (value == "estimate") return counting.ignores_marks = true;
    std::vector<TypedPoint>& dead = counting.dead ? *counting.dead : counting.dead.emplace();
    return value == "none" || store_points(dead, value);
}

bool store_rules(Options& options, const std::string& value) {
    const NamedRules rules = parse_rules(value);
    return rules.is_understood && store_if(options.counting.rules, rules.counting);
}

bool store_komi(Options& options, const std::string& value) {
    const std::optional<double> komi = to_number<double>(value);
    return store_if(options.counting.komi, komi) && std::abs(komi.value_or(0)) <= kMaxLines * kMaxLines;
}

/// In the order of `Marks`.
constexpr std::string_view kMarks = "liberties|counts|territory|best|none";

bool store_marks(Options& options, const std::string& value) {
    const std::vector<std::string_view> names = split(kMarks, '|');
    options.marks = static_cast<Marks>(std::ranges::find(names, value) - names.begin());
    return true;
}

using Value = const std::string&;

constexpr bool kRepeats = true;
using namespace takes;

// clang-format off
constexpr std::array kOptions{
    Option{"to", 0, kOfConvert, "sgf|judge|diagram", "the format to convert to, unless --output ends in .sgf", store<&Options::to>},
    Option{"output", 'o', kAboutText, "FILE", "write to FILE, whose extension picks the format",
           store<&Options::output>, "a file's name"},
    Option{"output-dir", 0, kAboutText, "DIR", "write a file for each input file, below DIR",
           store<&Options::output_dir>, "a folder's name"},
    Option{"name", 0, kSelection | kAboutText, "TEMPLATE", "with --output-dir, a file for each game, as in {year}/{black_player}",
           store<&Options::name>, "a name with {columns} of summary, or {stem}"},
    Option{"format", 'f', kFormat | kAboutText, "FORMAT", "the output's format", store<&Options::format>},
    Option{"columns", 'c', kTable, "LIST", "a,b for just these; +a,b to add to the default; all; help",
           store<&Options::columns>, "names parted by commas"},
    Option{"where", 'w', kSelection, "CONDITION", "only what meets it, as in: year >= 2005 and winner = 'B'",
           store<&Options::conditions>, "a condition as in SQL", kRepeats},
    Option{"player", 0, kSelection, "NAME", "only games in which a name contains NAME; twice: one against the other",
           store<&Options::players>, "a part of a name", kRepeats},
    Option{"whole-name", 0, kSelection, "", "--player must be the whole name", store<&Options::whole_name>},
    Option{"pattern", 0, kPatternToFind, "FILE", "the diagram or record to look for; further ones select games",
           store<&Options::patterns>, "a file's name", kRepeats},
    Option{"pattern", 0, kFilters, "FILE", "only games in which this diagram or record occurs",
           store<&Options::patterns>, "a file's name", kRepeats},
    Option{"unique-by", 0, kSelection, "COLUMNS", "only the first game with each value of these columns of summary",
           store<&Options::unique_by>, "names parted by commas", kRepeats},
    Option{"count-by", 0, kTable, "COLUMNS", "a row for each value of these columns, with its count",
           store<&Options::count_by>, "names parted by commas"},
    Option{"order-by", 0, kTable, "KEYS", "sort the rows, as in: points_lost desc, move",
           store<&Options::order_by>, "columns parted by commas, each with asc or desc if you like"},
    Option{"limit", 0, kLimit, "N", "only the first N rows of a table, or else the first N games",
           [](Options& o, Value v) { return store_if(o.limit, number_from(1, v)); }, "a number from 1"},
    Option{"move", 'm', kMovesAsRows, "MOVES", "N, A-B, A-, last or all; 0 is the start", store_moves, "N, A-B, A-, last or all"},
    Option{"move", 'm', kOfShow, "MOVES", "N or last for a position; A-B, A- or all for a numbered figure", store_moves, "N, A-B, A-, last or all"},
    Option{"move", 'm', kOneMove, "N", "the position after move N, or last; 0 is the start",
           [](Options& o, Value v) { return store_moves(o, v) && o.moves.value_or(MoveRange{}).is_single(); }, "a number or last"},
    Option{"game", 'g', kAlways, "N", "only the Nth game of each file, from 1",
           [](Options& o, Value v) { return store_if(o.read.only_game, number_from(1, v)); }, "a number from 1"},
    Option{"variation", 0, kAllVariations, "N", "the line to follow, or all; 0, the main line, is the default",
           [](Options& o, Value v) { return store_if(o.variation, v == "all" ? Scope::kAllVariations : number_from(0, v)); },
           "a number from 0, or all"},
    Option{"variation", 0, kOneVariation, "N", "the line to follow; 0 is the main line",
           store<&Options::variation>, "the number of one line, from 0"},
    Option{"max-liberties", 0, kOfChains, "N", "only chains with at most N liberties",
           store<&Options::max_liberties>, "a number from 0"},
    Option{"min-stones", 0, kOfChains, "N", "only chains of at least N stones",
           store<&Options::min_stones>, "a number from 0"},
    Option{"at", 0, kAt, "POINTS", "only the chains on these points, as in C3 or A11,A10",
           [](Options& o, Value v) { return store_points(o.at, v); }, "points such as C3, parted by commas"},
    Option{"dead", 0, kDead, "STONES", "a stone of each dead chain, as in C3,Q16; none; or estimate, to ignore TB and TW",
           store_dead, "points such as C3,Q16; none; or estimate", kRepeats},
    Option{"rules", 0, kTerms, "NAME", "count by these rules, instead of the record's",
           store_rules,
           "japanese, korean, chinese, aga, new-zealand, ing or tromp-taylor"},
    Option{"komi", 0, kTerms, "POINTS", "count with this komi, instead of the record's", store_komi, "a number of points, such as 6.5"},
    Option{"notes", 0, kOfCheck, "", "also list the oddities that do no harm",
           [](Options& o, Value) { return o.read.notes = true; }},
    Option{"annotate", 0, kOfConvert, "", "add the totals to each move's comment", store<&Options::annotate>},
    Option{"region", 0, kRegion, "REGION", "only this part of the board, as in A19:K10; auto is the part with stones",
           [](Options& o, Value v) { return store_if(o.region, Crop::parse(v)); }, "two corners, as in A19:K10; or auto"},
    Option{"marks", 0, kOfShow, kMarks, "each colour's liberties, each chain's number of them, the count, a review's better move, or stones alone", store_marks},
    Option{"of", 0, kOfChart, "liberties|winrate|lead", "what to draw; the last two are from a review", store<&Options::chart_of>},
    Option{"model", 0, kOfAnalyze, "FILE", "run KataGo with this network, instead of the built-in one",
           [](Options& o, Value v) { return (o.engine.model = v) != ""; }, "a file's name"},
    Option{"katago", 0, kOfAnalyze, "PATH", "the program; by default, katago on PATH",
           [](Options& o, Value v) { return !(o.engine.program = v).empty(); }, "a program's name"},
    Option{"config", 0, kOfAnalyze, "FILE", "your own configuration for KataGo's analysis engine",
           [](Options& o, Value v) { return (o.engine.config = v) != ""; }, "a file's name"},
    Option{"evaluate", 0, kEvaluate, "", "have the built-in network evaluate a game that stores no lead", store<&Options::evaluate>},
    Option{"visits", 0, kVisits, "N", "look at N positions for each move; by default, more where a move seems to lose, or 100 for KataGo",
           [](Options& o, Value v) { return (o.engine.visits = number_from(1, v)).has_value(); }, "a number from 1"},
    Option{"resume", 0, kOfAnalyze, "", "with --output-dir, pass over the games that are finished there", store<&Options::resume>},
    Option{"title", 0, kWorksheet | kAboutText, "TEXT", "the worksheet's heading",
           [](Options& o, Value v) { return (o.title = printable(decode_unlabelled(v))) != ""; }, "some words"},
    Option{"language", 0, kWorksheet | kAboutText, "en|zh", "the worksheet in English or in Chinese", store<&Options::language>},
    Option{"figures", 0, kOfShow, "N", "draw the whole game, as figures of N moves each",
           [](Options& o, Value v) { return (o.figures = number_from(1, v)).has_value(); }, "a number from 1"},
    Option{"mono", 0, kOfShow, "", "black on white, for print", store<&Options::mono>},
    Option{"explain", 0, kOfShow, "", "list each stone's liberties, and do the sum", store<&Options::explain>},
    Option{"coords", 0, kCoords, "go|judge", "name points as in Q16, or by row and column from 0",
           [](Options& o, Value v) { o.coords = v == "go" ? Coords::go : Coords::judge; return true; }},
    Option{"ascii", 0, kAscii | kAboutText, "", "draw with ASCII only", store<&Options::ascii>},
    Option{"excel", 0, kTable | kAboutText, "", "CSV with a byte-order mark and CRLF", store<&Options::excel>},
    Option{"verbatim", 0, kTable | kAboutText, "", "no ' before text that looks like a formula", store<&Options::verbatim>},
    Option{"size", 0, kAlways, "SIZE", "the board for judge input: N or COLS:ROWS; 19 by default",
           [](Options& o, Value v) { return store_if(o.read.judge_size, parse_size(v)); }, "N or COLS:ROWS, from 1 to 52"},
    Option{"input-format", 0, kAlways, "sgf|judge|diagram|gib|ngf|ugf", "instead of telling it from the content",
           [](Options& o, Value v) { return (o.read.format = find_format(v)) != nullptr; }},
    Option{"encoding", 0, kAlways, "NAME", "the input's encoding, instead of detecting it",
           [](Options& o, Value v) { return store_if(o.read.encoding, find_encoding(v)); },
           "a name that iconv knows, such as utf-8, gbk, big5, cp932 or cp949"},
    Option{"files-from", 0, kAlways, "FILE", "input paths, one a line or parted by NUL; - is standard input",
           store<&Options::files_from>, "a file's name"},
    Option{"jobs", 'j', kAlways, "N", "the most threads to use; by default, one a core", store_jobs, "a number from 1"},
    Option{"strict", 0, kAlways, "", "a warning makes the exit status 1", store<&Options::strict>},
    Option{"quiet", 'q', kAlways, "", "no warnings and no progress", store<&Options::quiet>},
    Option{"color", 0, kAboutText, "auto|always|never", "in messages and pictures; auto honours NO_COLOR", store<&Options::color>},
    Option{"help", 'h', kAboutText, "", "show the help", store<&Options::help>},
    Option{"version", 0, kAboutText, "", "show the version", store<&Options::version>},
};
// clang-format on

}  // namespace

std::string Option::spelled(std::string_view shown_value) const {
    return fmt::format("{}--{}{}{}", letter == 0 ? "" : fmt::format("-{}, ", letter), name,
                       shown_value.empty() ? "" : " ", shown_value);
}

std::span<const Option> all_options() { return kOptions; }

}  // namespace sgftally
