#include "manual/manual.hpp"

#include "request/commands.hpp"
#include "text/ascii.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

using namespace std::string_view_literals;

/// What the option's value can be, parted by blanks; nothing if there is no list.
std::string values_of(const Command& command, const Option& option) {
    std::vector<std::string_view> values = split(command.choices(option), '|');
    if (option.name == "move")
        values = contains(option.takes, "all") ? std::vector{"last"sv, "all"sv} : std::vector{"last"sv};
    if (option.name == "encoding") values = {"utf-8", "utf-16", "gb18030", "big5", "cp932", "cp949", "latin1"};
    if (option.name == "columns") {
        values = {"all", "help"};
        for (const Column* column : command.table().columns) {
            if (!contains(column->name, ":")) values.push_back(column->name);
        }
    }
    return fmt::format("{}", fmt::join(values, " "));
}

bool takes_path(const Option& option) { return is_one_of(option.value, "FILE DIR"); }

std::string command_names() {
    std::string names;
    for (const Command& command : all_commands()) names.append(names.empty() ? "" : " ").append(command.name);
    return names;
}

/// For the inside of single quotes.
std::string shell_text(std::string_view text) {
    std::string result;
    for (const char& byte : text) result += byte == '\'' ? R"('\'')" : std::string_view(&byte, 1);
    return result;
}

/// The default command comes last, under the pattern that matches anything.
template <class Arm>
std::string case_arms(const Arm& arm) {
    std::string text;
    for (const Command& command : all_commands().subspan(1)) text += arm(command.name, command);
    return text + arm("*", all_commands().front());
}

}  // namespace

std::string bash_completion() {
    const std::string arms = case_arms([](std::string_view pattern, const Command& command) {
        std::string names;
        std::string values;
        for (const Option* option : command.options()) {
            names += fmt::format(" --{}", option->name);
            if (option->value.empty() || takes_path(*option)) continue;
            values += fmt::format("            --{}{}) words='{}' ;;\n", option->name,
                                  option->letter == 0 ? "" : fmt::format(" | -{}", option->letter),
                                  values_of(command, *option));
        }
        return fmt::format("    {})\n        options='{}'\n        case $previous in\n{}        esac\n        ;;\n",
                           pattern, trim(names), values);
    });
    return fmt::format(R"sh(# shellcheck shell=bash
_sgftally() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} options words=- listed=''
    case ${{COMP_WORDS[1]}} in
{}    esac
    if [[ $words != - ]]; then
        [[ $word =~ ^(.*[,+]) ]] && listed=${{BASH_REMATCH[1]}}
        mapfile -t COMPREPLY < <(compgen -P "$listed" -W "$words" -- "${{word#"$listed"}}")
    elif [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$word")
    elif ((COMP_CWORD == 1)); then
        mapfile -t COMPREPLY < <(compgen -W '{}' -- "$word"; compgen -f -- "$word")
    fi
}}
complete -o default -o filenames -F _sgftally sgftally
)sh",
                       arms, command_names());
}

std::string zsh_completion() {
    std::string commands;
    for (const Command& command : all_commands())
        commands += fmt::format("    '{}:{}'\n", command.name, shell_text(command.summary));
    const std::string arms = case_arms([](std::string_view pattern, const Command& command) {
        std::string specs;
        for (const Option* option : command.options()) {
            const std::string values = values_of(command, *option);
            std::string action =
                values.empty()
                    ? " "
                    : fmt::format("{}{}", option->name == "columns" ? "_values -s , column " : "compadd ", values);
            if (takes_path(*option)) action = option->value == "DIR" ? "_files -/" : "_files";
            const std::string rest =
                fmt::format("'[{}]{}'", shell_text(option->help),
                            option->value.empty() ? "" : fmt::format(":{}:{}", option->name, action));
            specs += fmt::format("        --{}{} \\\n", option->name, rest);
            if (option->letter != 0) specs += fmt::format("        -{}{} \\\n", option->letter, rest);
        }
        return fmt::format("{})\n    _arguments \\\n{}        '*:input:_files'\n    ;;\n", pattern, specs);
    });
    return fmt::format(
        "#compdef sgftally\nlocal -a commands=(\n{})\n((CURRENT == 2)) && _describe command commands\n"
        "case $words[2] in\n{}esac\n",
        commands, arms);
}

std::string fish_completion() {
    std::string text;
    for (const Command& command : all_commands()) {
        text += fmt::format("complete -c sgftally -n __fish_use_subcommand -a {} -d '{}'\n", command.name,
                            shell_text(command.summary));
        const std::string when =
            &command == all_commands().data()
                ? fmt::format("not __fish_seen_subcommand_from{}", command_names().substr(command.name.size()))
                : fmt::format("__fish_seen_subcommand_from {}", command.name);
        for (const Option* option : command.options()) {
            std::string value = option->value.empty() ? "" : fmt::format(" -x -a '{}'", values_of(command, *option));
            if (takes_path(*option)) value = " -r";
            text += fmt::format("complete -c sgftally -n '{}' -l {}{}{} -d '{}'\n", when, option->name,
                                option->letter == 0 ? "" : fmt::format(" -s {}", option->letter), value,
                                shell_text(option->help));
        }
    }
    return text;
}

}  // namespace sgftally
