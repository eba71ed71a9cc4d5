# The toolchain for WebAssembly.
get_filename_component(cross "${CMAKE_CURRENT_LIST_DIR}/../../build/cross" ABSOLUTE)
file(GLOB emscripten "${cross}/compilers/lib/emscripten-*/cmake/Modules/Platform/Emscripten.cmake")
include("${emscripten}")
# Boost 1.74 still uses std::unary_function. A short loop that copies is faster than the call that would replace it.
set(CMAKE_CXX_FLAGS_INIT
    "-fwasm-exceptions -msimd128 -mbulk-memory -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -mllvm -disable-loop-idiom-memcpy")
set(CMAKE_C_FLAGS_INIT -mbulk-memory)
# A browser compiles each hot function again while it runs, and takes long over large ones. So little is inlined.
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG" CACHE STRING "")
set(CMAKE_EXE_LINKER_FLAGS_INIT -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
set(SGFTALLY_LIBRARY_SOURCES "${cross}/sources" CACHE PATH "")
