# The toolchain for Windows 10 and later, on x64.
get_filename_component(cross "${CMAKE_CURRENT_LIST_DIR}/../../build/cross" ABSOLUTE)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER "${cross}/compilers/bin/x86_64-w64-mingw32-gcc")
set(CMAKE_CXX_COMPILER "${cross}/compilers/bin/x86_64-w64-mingw32-g++")
set(CMAKE_RC_COMPILER "${cross}/compilers/bin/x86_64-w64-mingw32-windres")
# On Windows g++ keeps the stack aligned to 16 bytes, yet spills wider vectors as if it were more (its bug 54412).
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s -Wl,--no-insert-timestamp")
set(Iconv_INCLUDE_DIR "${cross}/iconv/Library/include" CACHE PATH "")
set(Iconv_LIBRARY "${cross}/iconv/Library/lib/iconv.lib" CACHE FILEPATH "")
set(SGFTALLY_LIBRARY_SOURCES "${cross}/sources" CACHE PATH "")
