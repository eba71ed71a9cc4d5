#pragma once

#include "go/record.hpp"
#include "text/finding.hpp"

namespace sgftally {

/// A record, and where it came from.
struct Game {
    std::string_view file;
    std::uint64_t number = 1;  ///< within the file
    const Record& record;
    std::string_view source;  ///< the text that the record's offsets point into
    Findings& findings;
    bool is_judge_input = false;
    bool is_only_document = false;  ///< of the whole run
};

}  // namespace sgftally
