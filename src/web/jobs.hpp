// The jobs that the app's engine takes: the program's commands, and some of its own that write lines of JSON.
// app/engine/jobs.js describes what those write.
#pragma once

#include "commands/command.hpp"
#include "report/report.hpp"
#include "run/collection.hpp"

namespace sgftally::web {

/// The games of this worker.
Collection& collection();

struct JobInput {
    const Request& request;
    Sink& sink;
    std::span<const Move> moves;  ///< that a person has played after the position of the request
    Color to_move;                ///< after those
};

/// A job takes the options of one of the program's commands, and does some work with the request.
struct JobKind {
    std::string_view name;
    std::string_view command;
    Work (*work)(const JobInput& input);
};

/// One of the app's own jobs, or else one of the program's commands with its usual work. Throws `UsageError`.
JobKind job_named(std::string_view name);

/// Makes the work of a job that writes one value for each game. It writes nothing for null.
Work json_work(std::function<Json(CurrentGame&)> make);

// The jobs that ask the network or the fight solver.
Work count_at_end(const JobInput& input);
Work find_kind(const JobInput& input);
Work set_mistake(const JobInput& input);
Work set_fights(const JobInput& input);
Work find_owners(const JobInput& input);
Work judge_own_move(const JobInput& input);
Work rule_on_try(const JobInput& input);

/// A review as the page keeps it: for each row [win rate, lead, side to move, best line], or null if it has none yet.
Json review_json(std::span<const Analysis> analyses);
std::vector<Analysis> review_from(const Json& rows);

/// Reads points that stand one after another, each as its two SGF letters. `tt` is no pass here; that is `--`.
std::vector<Point> points_in(std::string_view letters);

}  // namespace sgftally::web
