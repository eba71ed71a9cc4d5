#include "cli/output_format.hpp"

#include "cli/usage_error.hpp"
#include "text/ascii.hpp"

#include <filesystem>

namespace sgftally {
namespace {

struct ForeignExtensions {
    std::string_view names;
    std::string_view hint;
};

constexpr std::string_view kCompressed = "gz bz2 xz zst zip 7z tar tgz";

constexpr std::array kForeign{
    ForeignExtensions{kCompressed, "leave --output out and pipe into the compressor, as in: | gzip > FILE"},
    ForeignExtensions{"xlsx xls ods", "write a .csv with --excel, and open that"},
    ForeignExtensions{"parquet arrow feather db sqlite duckdb", "write a .csv and let DuckDB convert it"},
    ForeignExtensions{"json", "tables come as JSON Lines, in a .jsonl"},
    ForeignExtensions{"png jpg jpeg gif webp pdf", "show and chart write an .svg, which rsvg-convert can convert"},
    ForeignExtensions{"gib ngf ugf ugi", "convert --to sgf writes an .sgf"},
    ForeignExtensions{"sgf", "convert --to sgf does"},
    ForeignExtensions{"svg", "show and chart do"},
    ForeignExtensions{"html", "report does"},
    ForeignExtensions{"csv tsv jsonl", "moves, summary, chains and check do"},
};

/// In lower case, and as the name of the format where it is another word for one.
std::string extension_in(const std::string& path) {
    const std::string extension = to_lower(std::filesystem::path(path).extension().string()).erase(0, 1);
    if (extension == "ndjson") return "jsonl";
    if (extension == "sgfs") return "sgf";
    return extension == "htm" ? "html" : extension;
}

}  // namespace

std::optional<std::string> chosen_format(const Command& command, const Options& options, std::string_view formats) {
    std::string extension = extension_in(options.output.value_or(""));
    if (options.format && !is_one_of(extension, kCompressed)) return options.format;
    if (std::ranges::count(split(formats, '|'), extension) > 0) return extension;
    for (const auto& [names, hint] : kForeign) {
        if (!is_one_of(extension, names)) continue;
        throw UsageError("--output: {}{} does not write .{} files; {}", command.name,
                         options.to ? " --to " + *options.to : "", extension, hint);
    }
    return std::nullopt;
}

std::string extension_of(std::string_view format) {
    return is_one_of(format, "judge table text") ? ".txt" : fmt::format(".{}", format);
}

TableStyle table_style(std::string_view format, const Options& options, const Plan& plan) {
    constexpr std::array<std::string_view, 5> kNames{"csv", "tsv", "jsonl", "table", "judge"};
    if (options.excel && format != "csv") throw UsageError("--excel is for CSV, and the format is {}", format);
    return {static_cast<TableFormat>(std::ranges::find(kNames, format) - kNames.begin()), options.excel,
            options.verbatim, plan.destination.is_terminal};
}

}  // namespace sgftally
