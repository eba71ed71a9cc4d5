#include "manual/manual.hpp"

#include "cli/help.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

std::string roff(std::string_view text) {
    std::string result = "\\&";  // so that a leading dot is no request
    for (const char byte : text) {
        switch (byte) {
            case '\\': result += "\\e"; break;
            case '-': result += "\\-"; break;
            case '\'': result += "\\(aq"; break;
            default: result += byte;
        }
    }
    return result;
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
            if (option.is_for(command.name)) takers.push_back(command.name);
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
        for (const Column* column : command.table().columns)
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

}  // namespace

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

}  // namespace sgftally
