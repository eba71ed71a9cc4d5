#include "request/selecting.hpp"

#include "request/patterns.hpp"
#include "request/usage_error.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

/// Runs `parse` on an option's value, and shows where it fails.
template <class Parse>
auto parsed(std::string_view option, std::string_view text, const Parse& parse) {
    try {
        return parse(text);
    } catch (const grammar::SyntaxError& error) {
        const Excerpt excerpt =
            Locator(text, {}).excerpt_at(static_cast<std::size_t>(error.piece().data() - text.data()));
        throw UsageError("--{}: {}\n{}", option, error.what(), with_caret(excerpt));
    }
}

void plan_names(const Options& options, Job& job) {
    if (!options.name) return;
    if (!options.output_dir) throw UsageError("--name needs --output-dir");
    job.name = parsed("name", *options.name, [](std::string_view text) { return NameTemplate(text); });
    job.needs |= job.name->needs();
    job.split = Job::Split::by_game;
}

}  // namespace

std::vector<ChosenColumn> columns_named(std::string_view list, const Table& table, std::string_view option) {
    std::vector<ChosenColumn> chosen;
    const auto add = [&](std::string_view name) {
        if (name.empty()) throw UsageError("--{} has an empty name; part the names by commas, without blanks", option);
        const std::optional<ChosenColumn> column = table.find(name);
        if (!column)
            throw UsageError("--{}: {} ({} --columns help lists them all)", option, table.describe_missing(name),
                             table.name);
        // A second column of one name would break JSON and most loaders.
        if (std::ranges::count(chosen, name, &ChosenColumn::name) == 0) chosen.push_back(*column);
    };
    for (const std::string_view name : split(list, ',')) {
        if (name != "all") add(trim(name));
        for (const Column* column : table.columns) {
            if (name == "all" && column->is_in_all) add(column->name);
        }
    }
    return chosen;
}

std::vector<Condition> plan_selection(const Request& request, const Table& table, Job& job) {
    const Options& options = request.options;
    Selection& selection = job.selection;
    std::vector<Condition> conditions;
    for (const std::string& text : options.conditions) {
        std::ranges::move(
            parsed("where", text, [&](std::string_view typed) { return compile_condition(typed, table); }),
            std::back_inserter(conditions));
    }
    std::ranges::copy_if(conditions, std::back_inserter(selection.conditions),
                         [](const Condition& condition) { return (needs_of(condition.columns) & needs::kRow) == 0; });
    for (const std::string& name : options.players) selection.players.push_back(fold_case(name));
    for (const std::string& list : options.unique_by)
        selection.unique_by.push_back(columns_named(list, summary_table(), "unique-by"));
    selection.patterns = load_patterns(request);
    job.needs |= selection.needs();
    plan_names(options, job);
    return conditions;
}

}  // namespace sgftally
