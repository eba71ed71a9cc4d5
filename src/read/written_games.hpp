// Reads this program's own SGF back, as --resume does.
#pragma once

#include "go/record.hpp"

namespace sgftally {

struct WrittenGame {
    std::string_view text;
    Record record{};
};

/// The games in SGF that this program has written, with all their properties. One that cannot be read whole is left
/// out.
std::vector<WrittenGame> read_written_games(std::string_view bytes);

}  // namespace sgftally
