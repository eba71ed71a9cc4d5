find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

add_library(sgftally_test_support STATIC support/in_process.cpp support/naive_board.cpp support/random_games.cpp support/shell.cpp)
target_include_directories(sgftally_test_support PUBLIC .)
target_link_libraries(sgftally_test_support PUBLIC sgftally_cli)
target_compile_definitions(sgftally_test_support PUBLIC SGFTALLY_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                        SGFTALLY_BINARY_DIR="${PROJECT_BINARY_DIR}")

# FOLDER/NAME_test.cpp holds the suite NAME_test, and is one test of CTest's.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp */*_test.cpp)
add_executable(sgftally_tests main.cpp support/needs.cpp ${suites})
target_link_libraries(sgftally_tests PRIVATE sgftally_test_support Boost::unit_test_framework)
# The suites compile faster unoptimised, and the macros of a recent Boost.Test draw -Wconversion themselves.
target_compile_options(sgftally_tests PRIVATE -O0 -Wno-conversion)
set(skipped_status 77)
target_compile_definitions(sgftally_tests PRIVATE SGFTALLY_SKIPPED_STATUS=${skipped_status})
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(sgftally_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
add_dependencies(sgftally_tests sgftally)

function(sgftally_test name filter)
    add_test(NAME ${name} COMMAND sgftally_tests --run_test=${filter} --report_level=short --color_output=no ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE ${skipped_status})
endfunction()

foreach(file IN LISTS suites)
    get_filename_component(suite ${file} NAME_WE)
    if(NOT suite MATCHES "^(cases|kernels)_test$")
        sgftally_test(${suite} ${suite} --run_test=!@fetched)
    endif()
endforeach()

# Debian has neither DuckDB nor KataGo, so only `scripts/test --all` fetches them and runs these.
sgftally_test(fetched @fetched)

# Each kernel that a CPU may lack is skipped by itself.
sgftally_test(kernels_test kernels_test --run_test=!kernels_test/the_avx*)
foreach(kernel avx2 avx512)
    sgftally_test(kernel_${kernel} kernels_test/the_${kernel}_*)
endforeach()

file(GLOB groups CONFIGURE_DEPENDS cases/*.txt)
foreach(file IN LISTS groups)
    get_filename_component(group ${file} NAME_WE)
    sgftally_test(cases_${group} cases_test/every_case_of_the_group -- ${file})
endforeach()
sgftally_test(left_out cases_test/each_case_that_is_left_out_exists_once)

set_tests_properties(sequencer_test threads_test cases_collections cases_files cases_terminal cases_player cases_analyze cases_network PROPERTIES LABELS threads)
# Their limits on time and memory do not allow for a sanitizer.
set_tests_properties(cases_limits cases_limits_ataris PROPERTIES LABELS large)

if(SGFTALLY_FUZZ)
    foreach(format sgf judge gib ngf ugf)
        add_executable(fuzz_${format} fuzz/fuzz_reader.cpp)
        target_compile_definitions(fuzz_${format} PRIVATE SGFTALLY_FUZZED_FORMAT="${format}")
        target_link_libraries(fuzz_${format} PRIVATE sgftally_test_support -fsanitize=fuzzer)
    endforeach()
    foreach(target fuzz_condition fuzz_diagram)
        add_executable(${target} fuzz/${target}.cpp)
        target_link_libraries(${target} PRIVATE sgftally_test_support -fsanitize=fuzzer)
    endforeach()
else()
    # So that they are compiled and linted all the same.
    add_library(fuzz_reader OBJECT fuzz/fuzz_reader.cpp)
    target_compile_definitions(fuzz_reader PRIVATE SGFTALLY_FUZZED_FORMAT="sgf")
    target_link_libraries(fuzz_reader PRIVATE sgftally_test_support)
    foreach(target fuzz_condition fuzz_diagram)
        add_library(${target} OBJECT fuzz/${target}.cpp)
        target_link_libraries(${target} PRIVATE sgftally_test_support)
    endforeach()
endif()
