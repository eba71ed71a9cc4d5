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

foreach(file IN LISTS suites)
    get_filename_component(suite ${file} NAME_WE)
    if(NOT suite STREQUAL cases_test)
        add_test(NAME ${suite} COMMAND sgftally_tests --run_test=${suite} --report_level=short --color_output=no)
        set_tests_properties(${suite} PROPERTIES SKIP_RETURN_CODE ${skipped_status})
    endif()
endforeach()

file(GLOB groups CONFIGURE_DEPENDS cases/*.txt)
foreach(file IN LISTS groups)
    get_filename_component(group ${file} NAME_WE)
    add_test(NAME cases_${group} COMMAND sgftally_tests --run_test=cases_test --report_level=short --color_output=no -- ${group})
    set_tests_properties(cases_${group} PROPERTIES SKIP_RETURN_CODE ${skipped_status})
endforeach()

set_tests_properties(sequencer_test threads_test cases_collections cases_files cases_terminal PROPERTIES LABELS threads)
# Their limits on time and memory do not allow for a sanitizer.
set_tests_properties(cases_limits PROPERTIES LABELS large)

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
