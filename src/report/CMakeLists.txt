sgftally_layer(report USES sgftally_draw sgftally_write PRIVATELY_USES nlohmann_json::nlohmann_json)

find_program(ESBUILD_PROGRAM esbuild NO_CMAKE_FIND_ROOT_PATH DOC "esbuild, which bundles the report's script")
if(NOT ESBUILD_PROGRAM)
    message(FATAL_ERROR "esbuild was not found. It bundles the script of the HTML report. Install the package `esbuild` "
                        "with apt, Homebrew or conda, or name the program with -DESBUILD_PROGRAM=PATH.")
endif()

set(web "${PROJECT_SOURCE_DIR}/src/web")

# Sets VARIABLE to a file of src/web with all that it imports. It is minified, because every report carries it.
function(sgftally_bundle variable file)
    execute_process(COMMAND "${ESBUILD_PROGRAM}" "${file}" --bundle --format=esm --minify --charset=utf8 --log-level=warning
                            --jsx=automatic --jsx-import-source=preact --alias:preact=./report/preact
                    WORKING_DIRECTORY "${web}" OUTPUT_VARIABLE text ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# The header is made when CMake runs, so that clang-tidy and clangd find it without a build.
sgftally_bundle(page_script report/main.jsx)
sgftally_bundle(page_style report/report.css)
file(READ "${web}/report/report.html" page_html)
configure_file(page.hpp.in "${PROJECT_BINARY_DIR}/generated/report/page.hpp" @ONLY)
target_include_directories(sgftally_report PRIVATE "${PROJECT_BINARY_DIR}/generated")

file(GLOB_RECURSE page_files "${web}/viewer/*" "${web}/report/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
