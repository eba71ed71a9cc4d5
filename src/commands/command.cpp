#include "commands/command.hpp"

#include <fmt/ranges.h>

namespace sgftally {

// The commands, in the order of the help. Each is `commands::NAME::kCommand`, in NAME.cpp.
// clang-format off
#define SGFTALLY_COMMANDS(X) \
    X(moves) X(summary) X(chains) X(ataris) X(races) X(problems) X(score) X(find) X(continuations) X(analyze) X(check) X(convert) X(show) X(chart) X(report)
#define SGFTALLY_DECLARE(name) namespace commands::name { extern const Command kCommand; }
#define SGFTALLY_LIST(name) commands::name::kCommand,
// clang-format on

SGFTALLY_COMMANDS(SGFTALLY_DECLARE)

std::span<const Command> all_commands() {
    static const std::array list{SGFTALLY_COMMANDS(SGFTALLY_LIST)};
    return list;
}

namespace {

/// "a, b or c"
std::string one_or_another(std::vector<std::string_view> words) {
    const std::string_view last = words.back();
    words.pop_back();
    return words.empty() ? std::string(last) : fmt::format("{} or {}", fmt::join(words, ", "), last);
}

struct ForeignExtensions {
    std::string_view names;
    std::string_view hint;
};

constexpr std::string_view kCompressed = "gz bz2 xz zst zstd lz4 lzma br zip 7z rar tar tgz tbz tbz2 txz tzst";

constexpr std::array kForeign{
    ForeignExtensions{kCompressed, "leave --output out and pipe into the compressor, as in: | gzip > FILE"},
    ForeignExtensions{"xlsx xls xlsm xlsb ods numbers", "write a .csv with --excel, and open that"},
    ForeignExtensions{"parquet pq arrow feather ipc orc avro db sqlite sqlite3 duckdb sql",
                      "the Python module hands tables to DuckDB and Arrow"},
    ForeignExtensions{"npz npy h5 hdf5 pkl pickle pt pth safetensors tfrecord",
                      "the Python module hands positions to NumPy"},
    ForeignExtensions{"mat rds rdata rda dta sav nc xml yaml yml toml", "write a .csv, and load that"},
    ForeignExtensions{"doc docx odt rtf ppt pptx tex epub mp4", "show and chart write an .svg to put into it"},
    ForeignExtensions{"json", "tables come as JSON Lines, in a .jsonl"},
    ForeignExtensions{"png jpg jpeg gif webp avif bmp tif tiff pdf eps ps svgz",
                      "show and chart write an .svg, which rsvg-convert can convert; a browser prints an .html"},
    ForeignExtensions{"gib ngf ugf ugi", "convert --to sgf writes an .sgf"},
    ForeignExtensions{"sgf", "convert --to sgf does"},
    ForeignExtensions{"svg", "show and chart do"},
    ForeignExtensions{"html", "report does"},
    ForeignExtensions{"csv tsv jsonl", "the commands that give tables do"},
};

/// In lower case, and as the name of the format where it is another word for one.
std::string extension_in(std::string_view path) {
    const std::string extension = take_extension(path);
    if (extension == "ndjson") return "jsonl";
    if (extension == "sgfs") return "sgf";
    return extension == "htm" ? "html" : extension;
}

}  // namespace

const Command* find_command(std::string_view name) {
    const auto found = std::ranges::find(all_commands(), name, &Command::name);
    return found == all_commands().end() ? nullptr : &*found;
}

std::vector<const Option*> Command::own_options() const {
    std::vector<const Option*> own;
    for (const Option& option : all_options()) {
        if (option.is_among(options)) own.push_back(&option);
    }
    return own;
}

std::string_view Command::choices(const Option& option) const {
    if (option.name == "format") return formats;
    return contains(option.value, "|") ? option.value : "";
}

std::string Command::describe_value(const Option& option) const {
    return choices(option).empty() ? std::string(option.takes) : one_or_another(split(choices(option), '|'));
}

const Option& Command::require_option(std::string_view option_name) const {
    std::vector<std::string_view> names;
    for (const Option& option : all_options()) {
        if (option.name == option_name && option.is_among(options)) return option;
    }
    for (const Command& other : all_commands()) {
        if (std::ranges::count(other.own_options(), option_name, &Option::name) > 0) names.push_back(other.name);
    }
    if (!names.empty())
        throw UsageError("{} has no use for --{}; it is for {}", name, option_name, one_or_another(names));
    for (const Option* own : own_options()) names.push_back(own->name);
    const std::optional<std::string_view> near = nearest_name(option_name, names, 2);
    throw UsageError("there is no option --{}{}", option_name, near ? fmt::format("; did you mean --{}?", *near) : "");
}

void Command::store(const Option& option, const std::string& value, Options& into) const {
    const bool is_allowed = choices(option).empty() || std::ranges::count(split(choices(option), '|'), value) > 0;
    if (!is_allowed || !option.store(into, value))
        throw UsageError("--{} takes {}, not {}", option.name, describe_value(option), quote(value));
}

Request make_request(const Command& command, Options options, Environment environment) {
    if (options.output && options.output_dir) throw UsageError("--output and --output-dir do not go together");
    const ReplayOptions replay{{options.moves.value_or(MoveRange{}), options.variation.value_or(0)},
                               environment.kernel};
    Request request{&command, std::move(options), std::move(environment), replay};
    if (request.options.output_dir) request.split = Request::Split::by_document;
    command.prepare(request);
    if (request.options.players.empty() && request.options.whole_name) throw UsageError("--whole-name needs --player");
    if (request.options.players.empty() && (request.needs & needs::kPlayer) != 0)
        throw UsageError("player_color, opponent, won, own and next_own need --player, to say whose side is meant");
    request.options.read.game_by_game = (request.needs & needs::kSearch) != 0;
    return request;
}

bool Request::needs_game() const { return command->table == nullptr; }

std::string Request::extension() const { return is_one_of(format, "judge diagram table text") ? ".txt" : '.' + format; }

std::optional<std::string> chosen_format(const Request& request, std::string_view formats) {
    const Options& options = request.options;
    std::string extension = extension_in(options.output.value_or(""));
    if (options.format && !is_one_of(extension, kCompressed)) return options.format;
    if (std::ranges::count(split(formats, '|'), extension) > 0) return extension;
    for (const auto& [names, hint] : kForeign) {
        if (!is_one_of(extension, names)) continue;
        throw UsageError("--output: {}{} does not write .{} files; {}", request.command->name,
                         options.to ? " --to " + *options.to : "", extension, hint);
    }
    return std::nullopt;
}

void prepare_screen(Request& request) {
    const Options& options = request.options;
    if (request.format == "text")
        request.screen = {request.environment.in_color && !options.mono, options.ascii, request.environment.width};
    if (options.ascii && !request.screen) throw UsageError("--ascii is for text, and the format is {}", request.format);
}

void prepare_games(Request& request, std::string format) {
    prepare_selection(request, kSummaryTable);
    request.format = std::move(format);
    request.replay.scope.moves = request.options.moves.value_or(MoveRange::last_move());
}

Terms terms_for(CurrentGame& game, const Position& position, const Step& row, const Counting& counting) {
    Terms terms = terms_of(game.record, game.info(), game.line(), row);
    terms.rules = counting.rules.value_or(terms.rules);
    terms.komi = counting.komi.value_or(terms.komi);
    if (counting.ignores_marks) terms.marks = {};
    if (counting.dead) {
        PointSet& dead = terms.dead.emplace();
        for (const TypedPoint& stone : *counting.dead) dead.insert(require_stone(stone, position, "dead"));
    }
    return terms;
}

Score count_game(CurrentGame& game, const PositionAtMove& at, const Counting& counting) {
    const Score score = count_position(at.position, terms_for(game, at.position, at.step, counting));
    if (!counting.komi) warn_if_komi_is_unreadable(game.info(), game.findings);
    if (!counting.rules && score.is_settled) warn_if_rules_are_unknown(game.info(), game.findings);
    return score;
}

void prepare_picture(Request& request) {
    Options& options = request.options;
    prepare_games(request, chosen_format(request, request.command->formats)
                               .value_or(options.output_dir && !options.ascii ? "svg" : "text"));
    request.needs |= needs::kGameInfo;
    if (request.selection.is_empty() && !request.name) {
        if (options.inputs.size() > 1 && !options.output_dir)
            throw UsageError(
                "{} draws one game; name one input, select a game, or use --output-dir for a picture of each",
                request.command->name);
        options.read.only_game = options.read.only_game.value_or(1);
    }
    prepare_screen(request);
}

Work draw_first_game(const Request& request, Sink& sink, std::function<std::string(CurrentGame&)> draw) {
    const auto first = std::make_shared<std::string>();
    const auto on_game = [&request, first, draw = std::move(draw)](CurrentGame& game, Output& out) {
        require_scope(game, request.replay.scope);
        const std::string picture = draw(game);
        out.in_order([first, picture] { *first = picture; }, picture.size());
        return true;
    };
    const bool tells_of_more = request.split == Request::Split::none && !request.options.quiet;
    return {.on_game = on_game,
            .is_full = [first] { return !first->empty(); },
            .on_end = [first, &sink](const Counts& /*counts*/) { sink.write(std::exchange(*first, {})); },
            .note_if_more =
                tells_of_more ? "only one game is drawn, from {}; --output-dir with --name draws them all" : ""};
}

Heading heading_of(CurrentGame& game) {
    Heading heading(game.file, game.number, game.line(), game.info());
    for (const std::string& text : {heading.details, heading.player[Color::black], heading.player[Color::white]})
        warn_if_garbled(game, text);
    return heading;
}

}  // namespace sgftally
