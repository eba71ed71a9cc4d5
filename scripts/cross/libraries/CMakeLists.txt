# The libraries, for systems that have no packages of them, under the names that find_package would give.
# Only their reading halves are compiled, and without their own build files, whose probes take minutes under Emscripten.
enable_language(C)
set(CMAKE_UNITY_BUILD OFF)
add_compile_options(-w -O2 $<$<COMPILE_LANGUAGE:C>:-Wno-implicit-function-declaration>)

# library(NAME FOLDER INCLUDES folder... SOURCES pattern... [WITHOUT regex] [DEFINES name...])
function(library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 own "" WITHOUT "INCLUDES;SOURCES;DEFINES")
    list(TRANSFORM own_INCLUDES PREPEND "${SGFTALLY_LIBRARY_SOURCES}/${folder}/")
    list(TRANSFORM own_SOURCES PREPEND "${SGFTALLY_LIBRARY_SOURCES}/${folder}/")
    file(GLOB sources ${own_SOURCES})
    if(own_WITHOUT)
        list(FILTER sources EXCLUDE REGEX "(${own_WITHOUT})[^/]*$")
    endif()
    add_library(bundled_${folder} STATIC ${sources})
    target_include_directories(bundled_${folder} SYSTEM PUBLIC ${own_INCLUDES})
    target_compile_definitions(bundled_${folder} PUBLIC ${own_DEFINES})
    add_library(${name} ALIAS bundled_${folder})
endfunction()

add_library(bundled_headers INTERFACE)
target_include_directories(bundled_headers SYSTEM INTERFACE "${SGFTALLY_LIBRARY_SOURCES}/include")
add_library(Boost::headers ALIAS bundled_headers)
add_library(nlohmann_json::nlohmann_json ALIAS bundled_headers)

library(Boost::program_options boost INCLUDES ../include SOURCES *.cpp)
set_target_properties(bundled_boost PROPERTIES UNITY_BUILD ON)
library(fmt::fmt fmtlib INCLUDES include SOURCES src/format.cc)
library(utf8proc utf8proc INCLUDES . SOURCES utf8proc.c DEFINES UTF8PROC_STATIC)
library(ZLIB::ZLIB zlib INCLUDES . SOURCES adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
library(BZip2::BZip2 bzip2 INCLUDES . SOURCES *.c WITHOUT "bzip2|dlltest|mk251|spewG|unzcrash")
library(zstd libzstd INCLUDES lib SOURCES lib/common/*.c lib/decompress/*.c DEFINES ZSTD_DISABLE_ASM)

library(LibLZMA::LibLZMA xz-utils INCLUDES src/liblzma/api SOURCES src/liblzma/*/*.c
        WITHOUT "encoder|_mt|hardware|outqueue|small|tablegen|fastpos|price|string_conv|easy" DEFINES LZMA_API_STATIC)
set(xz_folders ../common check common delta lz lzma rangecoder simple)
list(TRANSFORM xz_folders PREPEND "${SGFTALLY_LIBRARY_SOURCES}/xz-utils/src/liblzma/")
target_include_directories(bundled_xz-utils PRIVATE ${xz_folders})
foreach(feature STDBOOL_H STDINT_H INTTYPES_H CHECK_CRC32 CHECK_CRC64 CHECK_SHA256 DECODERS DECODER_LZMA1 DECODER_LZMA2
                DECODER_DELTA DECODER_X86 DECODER_ARM DECODER_ARM64 DECODER_ARMTHUMB DECODER_IA64 DECODER_POWERPC DECODER_SPARC)
    target_compile_definitions(bundled_xz-utils PRIVATE HAVE_${feature})
endforeach()

library(LibArchive::LibArchive libarchive INCLUDES libarchive SOURCES libarchive/archive_*.c DEFINES LIBARCHIVE_STATIC
        WITHOUT "write|disk|extract|_open_|filter_|_into_|archive_match|digest|version|cmdline|getdate")
target_compile_definitions(bundled_libarchive PRIVATE PLATFORM_CONFIG_H="${CMAKE_CURRENT_SOURCE_DIR}/libarchive.h")
target_link_libraries(bundled_libarchive PRIVATE ZLIB::ZLIB BZip2::BZip2 LibLZMA::LibLZMA zstd)
