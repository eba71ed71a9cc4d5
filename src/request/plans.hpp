// How each command completes its job. Mistakes throw `UsageError`.
#pragma once

#include "request/commands.hpp"

namespace sgftally {

void plan_table(const Request& request, Job& job);
void plan_chains(const Request& request, Job& job);
void plan_find(const Request& request, Job& job);
void plan_continuations(const Request& request, Job& job);
void plan_check(const Request& request, Job& job);

void plan_convert(const Request& request, Job& job);
void plan_show(const Request& request, Job& job);
void plan_chart(const Request& request, Job& job);
void plan_report(const Request& request, Job& job);

}  // namespace sgftally
