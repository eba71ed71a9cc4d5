#pragma once

#include "input/walker.hpp"
#include "request/commands.hpp"

#include <map>

namespace sgftally {

/// A call of one of the module's functions, checked and ready to be run any number of times.
struct TableRequest {
    /// By the options' names. A flag has no value.
    using Keywords = std::map<std::string, std::vector<std::string>>;

    /// `name` is a command's, or "positions". `data` is read instead of the paths. Throws `UsageError`.
    TableRequest(const std::string& name, std::vector<std::string> paths, std::optional<std::string> data,
                 const Keywords& keywords);

    Options options;
    Inputs inputs;
    std::vector<Field> fields;
    Job job;
};

}  // namespace sgftally
