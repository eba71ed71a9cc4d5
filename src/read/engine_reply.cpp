#include "read/engine_reply.hpp"

#include "go/notation.hpp"
#include "read/figures.hpp"
#include "read/katago_json.hpp"
#include "text/ascii.hpp"

namespace sgftally {

std::optional<Point> parse_engine_move(std::string_view text, Size size) {
    if (to_lower(text) == "pass") return kPass;
    const std::optional<TypedPoint> typed = TypedPoint::parse(text);
    return typed ? typed->on(size) : std::nullopt;
}

std::optional<EngineReply> parse_engine_reply(std::string_view line) try {
    const nlohmann::json json = nlohmann::json::parse(line);
    EngineReply reply{json.value("id", "")};
    if (json.contains("error")) reply.error = json.at("error");
    if (json.contains("warning")) reply.warning = json.at("warning");
    if (json.contains("error") || json.contains("warning") || json.value("isDuringSearch", false)) return reply;
    const nlohmann::json& root = json.at("rootInfo");
    const EngineFigure winrate = as_percent(100 * root.at("winrate").get<double>());
    const EngineFigure lead = as_points(root.at("scoreLead").get<double>());
    if (!winrate || !lead) return std::nullopt;
    reply.turn = json.at("turnNumber");
    reply.analysis = {*winrate, *lead, root.at("currentPlayer") == "B" ? Color::black : Color::white};
    if (const nlohmann::json* const best = best_of(json.at("moveInfos"))) best->at("pv").get_to(reply.best_line);
    return reply;
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
}

}  // namespace sgftally
