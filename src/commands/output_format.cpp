#include "commands/output_format.hpp"

#include "table/game_columns.hpp"
#include "text/file_names.hpp"

namespace sgftally {

namespace {

/// Extensions that a command may be asked for and cannot write, and what to do instead.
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

}  // namespace sgftally
