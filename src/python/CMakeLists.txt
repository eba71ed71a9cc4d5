find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(_native NO_EXTRAS ${sources})
target_link_libraries(_native PRIVATE sgftally_run)
target_compile_definitions(_native PRIVATE SGFTALLY_VERSION="${PROJECT_VERSION}")

# A wheel holds the module and the command. Both remember the folders of libraries that are not the system's.
if(SKBUILD)
    set_target_properties(_native sgftally PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS _native DESTINATION sgftally COMPONENT python)
    install(TARGETS sgftally DESTINATION "${SKBUILD_SCRIPTS_DIR}" COMPONENT python)
endif()
