sgftally_layer(network USES sgftally_tactics sgftally_text)
# Unoptimised, it takes seconds for a position, even in a build for debugging.
target_compile_options(sgftally_network PRIVATE -O3)

include(fetch_network.cmake)
if(EMSCRIPTEN)
    # These builds are only made to be passed on, and whoever gets one cannot build it again.
    if(NOT network_file)
        message(FATAL_ERROR "A build for WebAssembly needs the network. Name its file with SGFTALLY_NETWORK: see docs/install.md.")
    endif()
    file(COPY_FILE "${network_file}" "${PROJECT_BINARY_DIR}/network.bin.gz" ONLY_IF_DIFFERENT)
elseif(network_file)
    file(SIZE "${network_file}" network_bytes)
    target_compile_definitions(sgftally_network PRIVATE SGFTALLY_NETWORK_FILE="${network_file}" SGFTALLY_NETWORK_BYTES=${network_bytes})
    install(FILES credit.txt TYPE DOC RENAME network.txt)
    if(SKBUILD)
        install(FILES credit.txt DESTINATION sgftally RENAME network.txt COMPONENT python)
    endif()
endif()
