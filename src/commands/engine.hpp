#pragma once

#include "read/engine_reply.hpp"
#include "read/evaluation.hpp"

#include <stdexcept>

namespace sgftally {

/// The engine is missing, has died or talks nonsense. It is no `Error`, because it ends the whole run.
class EngineFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An engine that evaluates positions, for any number of threads at once.
class Engine {
public:
    virtual ~Engine() = default;

    struct Reply {
        std::vector<Analysis> analyses;  ///< one for each position
        std::vector<std::string> warnings{};
    };

    /// Waits for the answers to a query. `fields` is KataGo's JSON for it, without the id. Throws `Error` if the engine
    /// refuses it, or `EngineFailure`.
    virtual Reply analyze(const std::string& fields, Size size, std::size_t positions) = 0;
};

}  // namespace sgftally
