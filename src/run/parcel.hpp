#pragma once

#include "text/buffer.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace sgftally {

struct Counts {
    std::uint64_t games = 0;  ///< selected, and read or not
    std::uint64_t errors = 0;
    std::uint64_t warnings = 0;
    std::uint64_t notes = 0;
    std::uint64_t input_bytes = 0;
    std::uint64_t most_games_in_file = 0;

    Counts& operator+=(const Counts& more) {
        games += more.games;
        errors += more.errors;
        warnings += more.warnings;
        notes += more.notes;
        input_bytes += more.input_bytes;
        most_games_in_file = std::max(most_games_in_file, more.most_games_in_file);
        return *this;
    }
};

/// What a worker hands on at one time. Where parcels end depends on the input alone, so that even the way in which
/// rows and messages interleave is the same for any number of threads.
struct Parcel {
    Buffer output{};
    Buffer messages{};
    Counts counts{};
    std::string file{};                   ///< the latest document
    std::optional<std::string> header{};  ///< present if there is to be an output, even one without rows
    bool ends_output = false;             ///< of its document, when each has its own
    bool ends_task = false;
    bool met_output = false;  ///< among the inputs, so it must stay as it was
};

}  // namespace sgftally
