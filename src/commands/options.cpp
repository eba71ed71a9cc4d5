#include "commands/options.hpp"

#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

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

template <class Stored>
bool store_if(std::optional<Stored>& field, const std::optional<Stored>& value) {
    return (field = value).has_value();
}

template <class Stored>
bool store_if(Stored& field, const std::optional<Stored>& value) {
    field = value.value_or(field);
    return value.has_value();
}

template <auto Field>
bool store_text(Options& options, const std::string& value) {
    options.*Field = value;
    return !value.empty();
}

template <auto Field>
bool store_another(Options& options, const std::string& value) {
    (options.*Field).push_back(value);
    return !value.empty();
}

template <auto Field>
bool store_flag(Options& options, const std::string& /*value*/) {
    options.*Field = true;
    return true;
}

bool store_jobs(Options& options, const std::string& value) {
    constexpr std::uint64_t kMostThreads = 256;
    const std::optional<std::uint64_t> jobs = number_from(1, value);
    if (jobs) options.jobs = static_cast<unsigned>(std::min(*jobs, kMostThreads));
    return jobs.has_value();
}

bool store_moves(Options& options, const std::string& value) { return store_if(options.moves, parse_moves(value)); }

bool store_one_move(Options& options, const std::string& value) {
    return store_moves(options, value) && options.moves.value_or(MoveRange{}).is_single();
}

template <auto Field>
bool store_number(Options& options, const std::string& value) {
    return store_if(options.*Field, number_from(0, value));
}

bool store_coords(Options& options, const std::string& value) {
    options.coords = value == "go" ? Coords::go : Coords::judge;
    return true;
}

bool store_marks(Options& options, const std::string& value) {
    options.marks = value == "liberties" ? Marks::liberties : (value == "counts" ? Marks::counts : Marks::none);
    return true;
}

using Value = const std::string&;

constexpr bool kRepeats = true;
using namespace takes;

// clang-format off
constexpr std::array kOptions{
    Option{"to", 0, kOfConvert, "sgf|judge|diagram", "the format to convert to, unless --output ends in .sgf", store_text<&Options::to>},
    Option{"output", 'o', kAboutText, "FILE", "write to FILE, whose extension picks the format",
           store_text<&Options::output>, "a file's name"},
    Option{"output-dir", 0, kAboutText, "DIR", "write a file for each input file, below DIR",
           store_text<&Options::output_dir>, "a folder's name"},
    Option{"name", 0, kSelection | kAboutText, "TEMPLATE", "with --output-dir, a file for each game, as in {year}/{black_player}",
           store_text<&Options::name>, "a name with {columns} of summary, or {stem}"},
    Option{"format", 'f', kFormat | kAboutText, "FORMAT", "the output's format", store_text<&Options::format>},
    Option{"columns", 'c', kTable, "LIST", "a,b for just these; +a,b to add to the default; all; help",
           store_text<&Options::columns>, "names parted by commas"},
    Option{"where", 'w', kSelection, "CONDITION", "only what meets it, as in: year >= 2005 and winner = 'B'",
           store_another<&Options::conditions>, "a condition as in SQL", kRepeats},
    Option{"player", 0, kSelection, "NAME", "only games in which a name contains NAME; twice: one against the other",
           store_another<&Options::players>, "a part of a name", kRepeats},
    Option{"pattern", 0, kPatternToFind, "FILE", "the diagram or record to look for; further ones select games",
           store_another<&Options::patterns>, "a file's name", kRepeats},
    Option{"pattern", 0, kPatternToSelect, "FILE", "only games in which this diagram or record occurs",
           store_another<&Options::patterns>, "a file's name", kRepeats},
    Option{"unique-by", 0, kSelection, "COLUMNS", "only the first game with each value of these columns of summary",
           store_another<&Options::unique_by>, "names parted by commas", kRepeats},
    Option{"move", 'm', kMovesAsRows, "MOVES", "N, A-B, A-, last or all; 0 is the start", store_moves, "N, A-B, A-, last or all"},
    Option{"move", 'm', kOfShow, "MOVES", "N or last for a position; A-B, A- or all for a numbered figure", store_moves, "N, A-B, A-, last or all"},
    Option{"move", 'm', kOfConvert, "N", "the position after move N, or last; 0 is the start", store_one_move, "a number or last"},
    Option{"game", 'g', kAlways, "N", "only the Nth game of each file, from 1",
           [](Options& o, Value v) { return store_if(o.read.only_game, number_from(1, v)); }, "a number from 1"},
    Option{"variation", 0, kAllVariations, "N", "the line to follow, or all; 0, the main line, is the default",
           [](Options& o, Value v) { return store_if(o.variation, v == "all" ? Scope::kAllVariations : number_from(0, v)); },
           "a number from 0, or all"},
    Option{"variation", 0, kOneVariation, "N", "the line to follow; 0 is the main line",
           store_number<&Options::variation>, "the number of one line, from 0"},
    Option{"max-liberties", 0, kOfChains, "N", "only chains with at most N liberties",
           store_number<&Options::max_liberties>, "a number from 0"},
    Option{"min-stones", 0, kOfChains, "N", "only chains of at least N stones",
           store_number<&Options::min_stones>, "a number from 0"},
    Option{"notes", 0, kOfCheck, "", "also list the oddities that do no harm",
           [](Options& o, Value) { return o.read.notes = true; }},
    Option{"annotate", 0, kOfConvert, "", "add the totals to each move's comment", store_flag<&Options::annotate>},
    Option{"region", 0, kRegion, "REGION", "only this part of the board, as in A19:K10; auto is the part with stones",
           [](Options& o, Value v) { return store_if(o.region, Crop::parse(v)); }, "two corners, as in A19:K10; or auto"},
    Option{"marks", 0, kOfShow, "liberties|counts|none", "each colour's liberties, each chain's number of them, or stones alone", store_marks},
    Option{"mono", 0, kOfShow, "", "black on white, for print", store_flag<&Options::mono>},
    Option{"explain", 0, kOfShow, "", "list each stone's liberties, and do the sum", store_flag<&Options::explain>},
    Option{"coords", 0, kCoords, "go|judge", "name points as in Q16, or by row and column from 0", store_coords},
    Option{"ascii", 0, kAscii | kAboutText, "", "draw with ASCII only", store_flag<&Options::ascii>},
    Option{"excel", 0, kTable | kAboutText, "", "CSV with a byte-order mark and CRLF", store_flag<&Options::excel>},
    Option{"verbatim", 0, kTable | kAboutText, "", "no ' before text that looks like a formula", store_flag<&Options::verbatim>},
    Option{"size", 0, kAlways, "SIZE", "the board for judge input: N or COLS:ROWS; 19 by default",
           [](Options& o, Value v) { return store_if(o.read.judge_size, parse_size(v)); }, "N or COLS:ROWS, from 1 to 52"},
    Option{"input-format", 0, kAlways, "sgf|judge|diagram|gib|ngf|ugf", "instead of telling it from the content",
           [](Options& o, Value v) { return (o.read.format = find_format(v)) != nullptr; }},
    Option{"encoding", 0, kAlways, "NAME", "the input's encoding, instead of detecting it",
           [](Options& o, Value v) { return store_if(o.read.encoding, find_encoding(v)); },
           "a name that iconv knows, such as utf-8, gbk, big5, cp932 or cp949"},
    Option{"files-from", 0, kAlways, "FILE", "input paths, one a line or parted by NUL; - is standard input",
           store_text<&Options::files_from>, "a file's name"},
    Option{"jobs", 'j', kAlways, "N", "the most threads to use; by default, one a core", store_jobs, "a number from 1"},
    Option{"strict", 0, kAlways, "", "a warning makes the exit status 1", store_flag<&Options::strict>},
    Option{"quiet", 'q', kAlways, "", "no warnings and no progress", store_flag<&Options::quiet>},
    Option{"color", 0, kAboutText, "auto|always|never", "in messages and pictures; auto honours NO_COLOR", store_text<&Options::color>},
    Option{"help", 'h', kAboutText, "", "show the help", store_flag<&Options::help>},
    Option{"version", 0, kAboutText, "", "show the version", store_flag<&Options::version>},
};
// clang-format on

}  // namespace

std::string Option::spelled(std::string_view shown_value) const {
    return fmt::format("{}--{}{}{}", letter == 0 ? "" : fmt::format("-{}, ", letter), name,
                       shown_value.empty() ? "" : " ", shown_value);
}

std::span<const Option> all_options() { return kOptions; }

}  // namespace sgftally
