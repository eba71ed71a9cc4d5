#include "cli/commands.hpp"

#include "text/ascii.hpp"

namespace sgftally {

bool Command::takes(const Option& option) const {
    return is_one_of(option.name, own_options) ||
           is_one_of(
               option.name,
               "output output-dir game size input-format encoding files-from jobs strict quiet color help version");
}

std::string_view Command::choices(const Option& option) const {
    if (option.name == "format") return formats;
    return contains(option.value, "|") ? option.value : "";
}

std::span<const Command* const> all_commands() {
    static constexpr std::array kCommands{&kMovesCommand,   &kSummaryCommand, &kChainsCommand, &kCheckCommand,
                                          &kConvertCommand, &kShowCommand,    &kChartCommand,  &kReportCommand};
    return kCommands;
}

const Command* find_command(std::string_view name) {
    const auto found = std::ranges::find(all_commands(), name, &Command::name);
    return found == all_commands().end() ? nullptr : *found;
}

}  // namespace sgftally
