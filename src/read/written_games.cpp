#include "read/written_games.hpp"

#include "read/formats.hpp"

namespace sgftally {

std::vector<WrittenGame> read_written_games(std::string_view bytes) {
    const Text text{.bytes = bytes, .encoding = Encoding{}};
    std::vector<WrittenGame> games;
    for (std::size_t begin = kSgfFormat.find_game(text, 0); begin < bytes.size();) {
        Record record;
        Findings ignored(0);
        Reading reading{text, begin, TextNeed::all, {}, record, ignored};
        try {
            kSgfFormat.read(reading);
            if (!record.is_cut_off) games.push_back({bytes.substr(begin, reading.end - begin), std::move(record)});
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the game is left out
        }
        begin = kSgfFormat.find_game(text, reading.end);
    }
    return games;
}

}  // namespace sgftally
