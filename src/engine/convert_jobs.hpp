// `convert`. Each function completes a job.
#pragma once

#include "engine/job.hpp"

namespace sgftally {

struct SgfOptions {
    enum class Extent : std::uint8_t { tree, line, position };

    Extent extent = Extent::tree;  ///< a line or a position is that of the job's scope
    bool annotate = false;
    bool to_terminal = false;
};

void convert_to_sgf(Job& job, const SgfOptions& options);
void convert_to_judge(Job& job);
void convert_to_diagram(Job& job, const std::optional<Crop>& crop);

}  // namespace sgftally
