// The options: one table behind the parser, the help, the man page, the completions and Python's keywords.
#pragma once

#include "draw/board.hpp"
#include "read/chunk_reader.hpp"
#include "text/sentence.hpp"

namespace sgftally {

/// The request is wrong, and nothing has been read.
class UsageError : public Failure {
public:
    explicit UsageError(Sentence cause) : Failure(std::move(cause)) {}

    /// For a mistake that only the command line or Python can make, which needs no translation.
    template <class... Args>
    explicit UsageError(fmt::format_string<Args...> format, Args&&... args)
        : Failure(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// What replaces a record's own terms in its count.
struct Counting {
    std::optional<Rules> rules{};
    std::optional<double> komi{};
    std::optional<std::vector<TypedPoint>> dead{};
    bool ignores_marks = false;

    [[nodiscard]] bool is_given() const { return rules || komi || dead || ignores_marks; }
};

/// How an engine is run. Without a model, it is the built-in network.
struct EngineOptions {
    std::string program = "katago";
    std::optional<std::string> model{};
    std::optional<std::string> config{};
    std::optional<std::uint64_t> visits{};
    bool is_quiet = false;
};

/// What is asked for, with each value checked by itself.
struct Options {
    std::vector<std::string> inputs;
    std::optional<std::string> files_from;
    std::optional<std::string> output;
    std::optional<std::string> output_dir;
    std::optional<std::string> format;
    std::optional<std::string> columns;
    std::optional<std::string> order_by;
    std::optional<std::string> count_by;
    std::optional<std::string> chart_of;
    std::optional<std::string> to;
    std::optional<std::string> name;
    std::optional<std::string> title;
    std::optional<std::string> language;
    std::vector<std::string> conditions;
    std::vector<std::string> players;
    std::vector<std::string> patterns;
    std::vector<std::string> unique_by;
    std::vector<TypedPoint> at;
    std::optional<Crop> region;
    std::optional<Marks> marks;
    std::optional<Coords> coords;
    std::string color = "auto";
    std::optional<MoveRange> moves;
    std::optional<std::uint64_t> variation;
    std::optional<std::uint64_t> min_stones;
    std::optional<std::uint64_t> max_liberties;
    std::optional<std::uint64_t> limit;
    std::optional<std::uint64_t> figures;
    std::optional<unsigned> jobs;
    EngineOptions engine;
    Counting counting;
    ReadOptions read;
    bool strict = false;
    bool quiet = false;
    bool excel = false;
    bool verbatim = false;
    bool whole_name = false;
    bool resume = false;
    bool evaluate = false;
    bool annotate = false;
    bool ascii = false;
    bool explain = false;
    bool mono = false;
    bool help = false;
    bool version = false;
    bool names_command = true;  ///< false for plain `sgftally`
};

/// The groups of options, as bits. A command takes those of `kAlways`, and of the groups that it names.
namespace takes {
enum : unsigned {  // NOLINTBEGIN(readability-identifier-naming): they are used as constants
    kAlways = 0,
    kFormat = 1U << 0U,
    kLimit = 1U << 14U,
    kTable = 1U << 1U | kFormat | kLimit,
    kSelection = 1U << 2U | kLimit,
    kFilters = 1U << 3U | kSelection,  ///< with --pattern to select games
    kPatternToFind = 1U << 4U,
    kMovesAsRows = 1U << 5U,
    kOneVariation = 1U << 6U,
    kAllVariations = 1U << 7U,
    kCoords = 1U << 8U,
    kRegion = 1U << 9U,
    kAscii = 1U << 10U,
    kOneMove = 1U << 11U,
    kAt = 1U << 15U,
    kDead = 1U << 12U,
    kTerms = 1U << 13U,  ///< --rules and --komi
    kCounting = kTerms | kDead,
    kEvaluate = 1U << 16U,
    kVisits = 1U << 17U,
    kWorksheet = 1U << 18U,
    // These are one command's own.
    kOfChains = 1U << 20U,
    kOfCheck = 1U << 21U,
    kOfConvert = 1U << 22U,
    kOfShow = 1U << 23U,
    kOfChart = 1U << 24U,
    kOfAnalyze = 1U << 25U,
    /// This is no group. It marks an option that only says where text goes or how it is spelt, which Python refuses.
    kAboutText = 1U << 31U,
};  // NOLINTEND(readability-identifier-naming)
}  // namespace takes

/// An option that commands take in different forms has a row for each form.
struct Option {
    std::string_view name;
    char letter;  ///< or 0
    unsigned group;
    std::string_view value;  ///< its name in the help, or its choices as `a|b`; nothing for a flag
    std::string_view help;
    /// Returns false if the value is not what `takes` says.
    bool (*store)(Options& options, const std::string& value);
    std::string_view takes{};  ///< unless it has choices
    bool repeats = false;

    [[nodiscard]] bool is_among(unsigned groups) const { return (group & ~(groups | takes::kAboutText)) == 0; }

    /// "-o, --output FILE"
    [[nodiscard]] std::string spelled(std::string_view shown_value) const;
};

std::span<const Option> all_options();

}  // namespace sgftally
