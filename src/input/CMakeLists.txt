if(LibArchive_FOUND AND ZLIB_FOUND)
    sgftally_layer(input USES sgftally_text PRIVATELY_USES ZLIB::ZLIB ${CMAKE_DL_LIBS} WITHOUT archive_missing.cpp)
    # libarchive is loaded when it is needed, so only its headers are used here.
    target_include_directories(sgftally_input SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
    target_compile_definitions(sgftally_input PRIVATE SGFTALLY_LIBARCHIVE_PATH="${LibArchive_LIBRARIES}"
                                              INTERFACE SGFTALLY_HAS_ARCHIVES)
else()
    message(STATUS "Without libarchive and zlib, sgftally will not read archives or compressed files")
    sgftally_layer(input USES sgftally_text WITHOUT archive.cpp gzip_source.cpp libarchive.cpp)
endif()
