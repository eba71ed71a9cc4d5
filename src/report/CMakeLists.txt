sgftally_layer(report USES sgftally_draw sgftally_write PRIVATELY_USES nlohmann_json::nlohmann_json)

# The page's modules become one script, each after those that it imports. They share one scope there.
# That needs no bundler, so the program builds without Node.js. Comments and indentation are left out, since every
# report would carry them.
set(web "${PROJECT_SOURCE_DIR}/src/web")
set(modules dom chinese language game chains wording address board_input board score chart review fights long_list word_filter move_table
            moments moment_list heading commentary sharing game_list game_view viewer ../report/main)
foreach(module IN LISTS modules)
    file(READ "${web}/viewer/${module}.js" text)
    string(REGEX REPLACE "\n +" "\n" text "\n${text}")
    string(REGEX REPLACE "\n(import |//|/\\*\\*|\\*)[^\n]*" "" text "${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND page_script "${text}")
endforeach()
file(READ "${web}/report/report.html" page_html)
file(READ "${web}/viewer/viewer.html" viewer_html)
file(READ "${web}/viewer/viewer.css" page_style)
file(GLOB page_files "${web}/viewer/*" "${web}/report/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
configure_file(page.hpp.in "${PROJECT_BINARY_DIR}/generated/report/page.hpp" @ONLY)
target_include_directories(sgftally_report PRIVATE "${PROJECT_BINARY_DIR}/generated")
