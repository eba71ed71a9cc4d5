#include "read/review_properties.hpp"

#include "read/engine_reply.hpp"
#include "read/katago_json.hpp"
#include "text/ascii.hpp"
#include "text/gzip.hpp"

#include <boost/beast/core/detail/base64.hpp>

namespace sgftally {
namespace {

/// Lizzie writes its numbers in the user's locale, which may have a decimal comma.
EngineFigure lizzie_number(std::string_view word) {
    std::string number(word);
    std::ranges::replace(number, ',', '.');
    return to_number<double>(number);
}

/// Nothing if it is damaged, or would come to more than 4 MiB. KaTrain's largest have some hundred kB.
std::optional<std::string> unpack_base64_gzip(std::string_view value) {
    constexpr std::size_t kMostBytes = std::size_t{4} << 20U;
    const std::string text = without_blanks(value);
    std::string packed(text.size() + 3, '\0');
    packed.resize(boost::beast::detail::base64::decode(packed.data(), text.data(), text.size()).first);
    return gunzip(packed, kMostBytes);
}

}  // namespace

/// Reads Lizzie's `version percent playouts`, to which lizzieyzy adds a score; and then its line of next moves, each
/// like `move D4 visits 900 scoreMean 1.5 pv ...`. Returns the first of those, which is the best.
std::optional<Point> read_lizzie(std::string_view value, Color last_mover, Size size, Evaluation& known) {
    const std::vector<std::string_view> lines = split(value, '\n');
    const std::vector<std::string_view> head = split(trim(lines.front()), ' ');
    // A position that it has not looked at has no playouts, and a percentage that means nothing.
    if (head.size() < 3 || head[2] == "0") return std::nullopt;
    const std::string_view moves = lines.size() > 1 ? trim(lines[1]) : "";
    const std::vector<std::string_view> best = split(moves.substr(0, moves.find(" info")), ' ');
    const auto value_of = [&](std::string_view key) {
        const auto found = std::ranges::find(best, key);
        return best.end() - found > 1 ? found[1] : "";
    };
    const EngineFigure lead = lizzie_number(head.size() > 3 ? head[3] : value_of("scoreMean"));
    known.add_figures(winrate_of_black(lizzie_number(head[1]), last_mover), lead_of_black(lead, opponent(last_mover)));
    return parse_engine_move(value_of("move"), size);
}

bool read_katrain_data(std::string_view value, Size size, Evaluation& known, std::optional<Point>& best_next) try {
    const nlohmann::json data = nlohmann::json::parse(unpack_base64_gzip(value).value_or(""));
    const nlohmann::json& root = data.at("root");
    if (root.is_null()) return true;  // it was saved before the engine had answered
    known.add_figures(100 * root.at("winrate").get<double>(), root.at("scoreLead").get<double>());
    if (const nlohmann::json* const best = best_of(data.at("moves")))
        best_next = parse_engine_move(best->at("move").get<std::string>(), size);
    return true;
} catch (const nlohmann::json::exception&) {
    return false;
}

}  // namespace sgftally
