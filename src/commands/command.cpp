#include "commands/command.hpp"

#include "commands/evaluating.hpp"
#include "text/wording.hpp"

#include <fmt/ranges.h>

namespace sgftally {

// The commands, in the order of the help. Each is `commands::NAME::kCommand`, in NAME.cpp.
// clang-format off
#define SGFTALLY_COMMANDS(X) \
    X(moves) X(summary) X(review) X(mistakes) X(chains) X(ataris) X(races) X(problems) X(score) X(find) X(continuations) X(analyze) X(check) X(convert) X(show) X(chart) X(report)
#define SGFTALLY_DECLARE(name) namespace commands::name { extern const Command kCommand; }
#define SGFTALLY_LIST(name) commands::name::kCommand,
// clang-format on

SGFTALLY_COMMANDS(SGFTALLY_DECLARE)

std::span<const Command> all_commands() {
    static const std::array list{SGFTALLY_COMMANDS(SGFTALLY_LIST)};
    return list;
}

namespace {

/// "a, b or c"
std::string one_or_another(std::vector<std::string_view> words) {
    const std::string_view last = words.back();
    words.pop_back();
    return words.empty() ? std::string(last) : fmt::format("{} or {}", fmt::join(words, ", "), last);
}

}  // namespace

const Command* find_command(std::string_view name) {
    const auto found = std::ranges::find(all_commands(), name, &Command::name);
    return found == all_commands().end() ? nullptr : &*found;
}

std::vector<const Option*> Command::own_options() const {
    std::vector<const Option*> own;
    for (const Option& option : all_options()) {
        if (option.is_among(options)) own.push_back(&option);
    }
    return own;
}

std::string_view Command::choices(const Option& option) const {
    if (option.name == "format") return formats;
    return contains(option.value, "|") ? option.value : "";
}

std::string Command::describe_value(const Option& option) const {
    return choices(option).empty() ? std::string(option.takes) : one_or_another(split(choices(option), '|'));
}

const Option& Command::require_option(std::string_view option_name) const {
    std::vector<std::string_view> names;
    for (const Option& option : all_options()) {
        if (option.name == option_name && option.is_among(options)) return option;
    }
    for (const Command& other : all_commands()) {
        if (std::ranges::count(other.own_options(), option_name, &Option::name) > 0) names.push_back(other.name);
    }
    if (!names.empty())
        throw UsageError("{} has no use for --{}; it is for {}", name, option_name, one_or_another(names));
    for (const Option* own : own_options()) names.push_back(own->name);
    constexpr std::size_t kMostTypos = 2;
    const std::optional<std::string_view> near = nearest_name(option_name, names, kMostTypos);
    throw UsageError("there is no option --{}{}", option_name, near ? fmt::format("; did you mean --{}?", *near) : "");
}

void Command::store(const Option& option, const std::string& value, Options& into) const {
    const bool is_allowed = choices(option).empty() || std::ranges::count(split(choices(option), '|'), value) > 0;
    if (is_allowed && option.store(into, value)) return;
    const std::string takes = describe_value(option);
    if (option.name != "move")
        throw UsageError(say("bad-value", "--{} takes {}, not {}", option.name, EnglishOnly{takes}, quote(value)));
    if (option.value == "N")
        throw UsageError(say("bad-move", "--move takes {}, not {}", EnglishOnly{takes}, quote(value)));
    throw UsageError(say("bad-moves", "--move takes {}, not {}", EnglishOnly{takes}, quote(value)));
}

Request make_request(const Command& command, Options options, Environment environment) {
    if (options.output && options.output_dir) throw UsageError("--output and --output-dir do not go together");
    const ReplayOptions replay{{options.moves.value_or(MoveRange{}), options.variation.value_or(0)},
                               environment.kernel};
    Request request{&command, std::move(options), std::move(environment), replay};
    if (request.options.output_dir) request.split = Request::Split::by_document;
    command.prepare(request);
    prepare_evaluating(request);
    if (request.options.players.empty() && request.options.whole_name) throw UsageError("--whole-name needs --player");
    if (request.options.players.empty() && (request.needs & needs::kPlayer) != 0)
        throw UsageError(say(
            "needs-player", "player_color, opponent, won, own and next_own need --player, to say whose side is meant"));
    request.options.read.game_by_game = (request.needs & needs::kSearch) != 0;
    return request;
}

bool Request::needs_game() const { return command->table == nullptr; }

std::string Request::extension() const { return is_one_of(format, "judge diagram table text") ? ".txt" : '.' + format; }

}  // namespace sgftally
