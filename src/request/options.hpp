// The options: one table behind the parser, the help, the man page, the completions and Python's keywords.
#pragma once

#include "analysis/scope.hpp"
#include "draw/board_picture.hpp"
#include "read/chunk_reader.hpp"

namespace sgftally {

/// What is asked for, with each value checked by itself.
struct Options {
    std::vector<std::string> inputs;
    std::optional<std::string> files_from;
    std::optional<std::string> output;
    std::optional<std::string> output_dir;
    std::optional<std::string> format;
    std::optional<std::string> columns;
    std::optional<std::string> to;
    std::optional<std::string> name;
    std::vector<std::string> conditions;
    std::vector<std::string> players;
    std::vector<std::string> patterns;
    std::vector<std::string> unique_by;
    std::optional<Crop> region;
    std::optional<Marks> marks;
    std::optional<Coords> coords;
    std::string color = "auto";
    std::optional<MoveRange> moves;
    std::optional<std::uint64_t> variation;
    std::optional<std::uint64_t> min_stones;
    std::optional<std::uint64_t> max_liberties;
    std::optional<unsigned> jobs;
    ReadOptions read;
    bool strict = false;
    bool quiet = false;
    bool excel = false;
    bool verbatim = false;
    bool annotate = false;
    bool ascii = false;
    bool explain = false;
    bool mono = false;
    bool help = false;
    bool version = false;
};

/// An option that commands take in different forms has a row for each form.
struct Option {
    std::string_view name;
    char letter;                ///< or 0
    std::string_view commands;  ///< parted by blanks; none for all, and `-check` for all but that one
    std::string_view value;     ///< its name in the help, or its choices as `a|b`; nothing for a flag
    std::string_view help;
    /// Returns false if the value is not what `takes` says.
    bool (*store)(Options& options, const std::string& value);
    std::string_view takes{};  ///< unless it has choices
    bool repeats = false;

    [[nodiscard]] bool is_for(std::string_view command) const;

    /// Whether it says only where the output goes or how it is spelt, and so means nothing to a front that takes
    /// batches.
    [[nodiscard]] bool is_about_text() const;

    /// "-o, --output FILE"
    [[nodiscard]] std::string spelled(std::string_view shown_value) const;
};

std::span<const Option> all_options();

}  // namespace sgftally
