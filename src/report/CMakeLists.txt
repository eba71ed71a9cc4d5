sgftally_layer(report USES sgftally_draw sgftally_write PRIVATELY_USES nlohmann_json::nlohmann_json)

# The page's modules become one script, each after those that it imports. They share one scope there.
# Comments and indentation are left out, since every report would carry them.
set(modules dom.js game.js chains.js moments.js wording.js address.js board.js chart.js move_table.js moment_list.js
            heading.js commentary.js sharing.js game_list.js game_view.js main.js)
foreach(module IN LISTS modules)
    file(READ page/${module} text)
    string(REGEX REPLACE "\n +" "\n" text "\n${text}")
    string(REGEX REPLACE "\n(import |//|/\\*\\*|\\*)[^\n]*" "" text "${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND page_script "${text}")
endforeach()
file(READ page/page.html page_html)
file(READ page/page.css page_style)
file(GLOB page_files page/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
configure_file(page.hpp.in "${PROJECT_BINARY_DIR}/generated/report/page.hpp" @ONLY)
target_include_directories(sgftally_report PRIVATE "${PROJECT_BINARY_DIR}/generated")
