// Writes the man page and the completions into the current folder, as a step of the build. They are made from the
// program's own tables, so they cannot go stale.
#include "cli/help.hpp"

#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>

#include <fstream>

namespace sgftally {
namespace {

/// Escapes text for the man page. It starts with `\&`, which prints nothing, so that a leading dot is not a command.
std::string roff(std::string_view text) {
    std::string result(text);
    for (const auto& [sign, name] : {std::pair("\\", "\\e"), {"-", "\\-"}, {"'", "\\(aq"}})
        boost::replace_all(result, sign, name);
    return "\\&" + result;
}

std::string item(std::string_view term, std::string_view meaning) {
    return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

std::string commands_section() {
    std::string text = ".SH COMMANDS\n";
    for (const Command& command : all_commands()) {
        const std::string formats = command.formats.empty() ? "" : fmt::format(" Formats: {}.", command.formats);
        text += item(fmt::format("{} {}", command.name, command.arguments),
                     fmt::format("{}{}", command.description, formats));
    }
    return text;
}

std::string options_section() {
    std::string text = ".SH OPTIONS\n";
    for (const Option& option : all_options()) {
        std::vector<std::string_view> takers;
        for (const Command& command : all_commands()) {
            if (option.is_among(command.options)) takers.push_back(command.name);
        }
        const std::string where =
            takers.size() == all_commands().size() ? "" : fmt::format(" ({})", fmt::join(takers, ", "));
        text += item(option.spelled(option.value), fmt::format("{}{}", option.help, where));
    }
    return text;
}

std::string columns_section() {
    std::string text = ".SH COLUMNS\n";
    for (const Command& command : all_commands()) {
        if (command.table == nullptr) continue;
        text += fmt::format(".SS {}\n", command.name);
        for (const Column* column : command.table->columns)
            text += item(column->name, fmt::format("{}: {}", type_name(column->type), column->help));
    }
    return text;
}

std::string examples_section() {
    std::string text = ".SH EXAMPLES\n";
    for (const Command& command : all_commands()) {
        for (const auto& [line, purpose] : command.examples) text += item(line, purpose);
    }
    return text;
}

std::string man_page() {
    return fmt::format(
               ".TH SGFTALLY 1 \"\" \"sgftally {}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\nsgftally \\- {}\n"
               ".SH SYNOPSIS\n.B sgftally\n[COMMAND] [OPTION]... [INPUT]...\n.SH DESCRIPTION\n{}\n"
               ".PP\nThe totals are not a score, and do not say who is ahead.\n",
               kVersion, kPurpose, roff(kAbout)) +
           commands_section() + options_section() + columns_section() + ".SH EXIT STATUS\n" +
           item("0", "everything was read and written; there may be warnings") +
           item("1", "an input or the output failed; or a warning, under --strict or check") +
           item("2", "the command line is wrong, and nothing was read") + ".SH ENVIRONMENT\n" +
           item("NO_COLOR", "no colour, unless --color is always") +
           item("COLUMNS", "the width of a chart that does not go to a terminal") +
           item("SGFTALLY_KERNEL", "avx512, avx2 or portable, instead of the fastest that the CPU can run") +
           examples_section() +
           ".SH SEE ALSO\nThe manual, which is installed in share/doc/sgftally/docs, explains conditions in "
           "selecting.md, diagrams in patterns.md, and message codes in reading.md.\n";
}

using namespace std::string_view_literals;

/// What the option's value can be, separated by blanks; nothing if there is no list.
std::string values_of(const Command& command, const Option& option) {
    std::vector<std::string_view> values = split(command.choices(option), '|');
    if (option.name == "move")
        values = contains(option.takes, "all") ? std::vector{"last"sv, "all"sv} : std::vector{"last"sv};
    if (option.name == "encoding") values = {"utf-8", "utf-16", "gb18030", "big5", "cp932", "cp949", "latin1"};
    if (option.name == "columns") {
        values = {"all", "help"};
        for (const Column* column : command.table->columns) {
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

/// Escapes text that is to stand between a shell's single quotes.
std::string shell_text(std::string_view text) { return boost::replace_all_copy(std::string(text), "'", R"('\'')"); }

/// The arms of a shell's `case` on the command. The default command comes last, under the pattern that matches
/// anything.
template <class Arm>
std::string case_arms(const Arm& arm) {
    std::string text;
    for (const Command& command : all_commands().subspan(1)) text += arm(command.name, command);
    return text + arm("*", all_commands().front());
}

std::string bash_completion() {
    const std::string arms = case_arms([](std::string_view pattern, const Command& command) {
        std::string names;
        std::string values;
        for (const Option* option : command.own_options()) {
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

/// How zsh completes the value of an option.
std::string zsh_action(const Option& option, const std::string& values) {
    if (takes_path(option)) return option.value == "DIR" ? "_files -/" : "_files";
    if (values.empty()) return " ";
    return (option.name == "columns" ? "_values -s , column " : "compadd ") + values;
}

std::string zsh_completion() {
    std::string commands;
    for (const Command& command : all_commands())
        commands += fmt::format("    '{}:{}'\n", command.name, shell_text(command.summary));
    const std::string arms = case_arms([](std::string_view pattern, const Command& command) {
        std::string specs;
        for (const Option* option : command.own_options()) {
            const std::string values = values_of(command, *option);
            const std::string action = zsh_action(*option, values);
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
        for (const Option* option : command.own_options()) {
            std::string value = option->value.empty() ? "" : fmt::format(" -x -a '{}'", values_of(command, *option));
            if (takes_path(*option)) value = " -r";
            text += fmt::format("complete -c sgftally -n '{}' -l {}{}{} -d '{}'\n", when, option->name,
                                option->letter == 0 ? "" : fmt::format(" -s {}", option->letter), value,
                                shell_text(option->help));
        }
    }
    return text;
}

}  // namespace

}  // namespace sgftally

int main() {
    using namespace sgftally;
    const auto save = [](const char* name, const std::string& text) {
        std::ofstream file(name);
        file << text << std::flush;
        return file.good();
    };
    const bool saved = save("sgftally.1", man_page()) && save("sgftally.bash", bash_completion()) &&
                       save("_sgftally", zsh_completion()) && save("sgftally.fish", fish_completion());
    return saved ? 0 : 1;
}
