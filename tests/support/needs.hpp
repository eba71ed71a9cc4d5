// Tests that cannot run on every machine. A run that has left one out ends with a status of its own, which CTest
// reports as skipped; where the variable CI is set, a missing program fails the run instead.
#pragma once

#include <boost/test/unit_test.hpp>

#include <string>

namespace sgftally::test {

/// If the program is not on PATH, the caller must leave its check out, and the run is marked.
bool can_run_program(const std::string& program);

/// The same for a kernel that this CPU lacks, which is no failure even under CI.
bool can_run_kernel(const std::string& kernel);

/// Lists what was left out, and returns the status of a run that would otherwise end with `status`.
int status_after_skips(int status);

/// `BOOST_AUTO_TEST_CASE(name, *needs_program("duckdb"))`
inline boost::unit_test::precondition needs_program(const std::string& program) {
    return boost::unit_test::precondition(
        [program](boost::unit_test::test_unit_id /*unit*/) { return can_run_program(program); });
}

inline boost::unit_test::precondition needs_kernel(const std::string& kernel) {
    return boost::unit_test::precondition(
        [kernel](boost::unit_test::test_unit_id /*unit*/) { return can_run_kernel(kernel); });
}

}  // namespace sgftally::test
