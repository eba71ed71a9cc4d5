sgftally_layer(cli USES sgftally_run PRIVATELY_USES Boost::program_options WITHOUT main.cpp)
target_compile_definitions(sgftally_cli PUBLIC SGFTALLY_VERSION="${PROJECT_VERSION}")

add_executable(sgftally main.cpp)
target_link_libraries(sgftally PRIVATE sgftally_cli)
